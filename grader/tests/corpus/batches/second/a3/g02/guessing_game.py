#!/usr/bin/env python3
"""
NostalgiaSoft letter guessing engine
:author: Octavia Placeholder
:date: 2024-10-12
"""
import argparse
import secrets
from dataclasses import dataclass


@dataclass
class Slot:
    name: str
    letter: str
    solved: bool = False

    def attempt(self, guess):
        self.solved = guess == self.letter
        mark = "\033[32m✔\033[0m" if self.solved else "\033[31m✘\033[0m"
        print(f"  Slot {self.name} {mark}")


parser = argparse.ArgumentParser()
parser.add_argument("tries", type=int)
parser.add_argument("mode", choices=["PLAYER", "DEBUG"])
parser.add_argument("letters", nargs="*")
args = parser.parse_args()
letters = args.letters or [secrets.choice("bellingham") for _ in range(2)]
slots = [Slot("#1", letters[0]), Slot("#2", letters[1])]
print("╔═ BELLINGHAM ═╗\nFill both slots and you win. ✔ = hit, ✘ = miss.")
used = 0
while used < args.tries and not all(s.solved for s in slots):
    guess = input(f"[{'♥' * (args.tries - used)}] letter: ").strip()
    used += 1
    for slot in slots:
        if not slot.solved:
            slot.attempt(guess)
if all(s.solved for s in slots):
    print("\033[1m★ YOU WIN ★\033[0m")
else:
    print(f"Attempts exhausted. Solution: [{letters[0].upper()}][{letters[1].upper()}]")
print(f"Stats: {used} used, {sum(s.solved for s in slots)}/2 solved")
