#!/usr/bin/env python3
"""Push-your-luck dice for two players (Octavia Placeholder)."""
import random
import sys
from dataclasses import dataclass

LOWEST, HIGHEST = 7, 21
DIE = random.Random()


@dataclass
class Player:
    """A name and a running total."""
    name: str
    total: int = 0


def get_yes_or_no(prompt: str) -> str:
    """Repeat prompt until answered with y or n, and return that letter."""
    while True:
        answer = input(prompt).casefold()
        if answer in ("y", "n"):
            return answer
        print("Please enter only y or n", file=sys.stderr)


def get_value_between(msg: str, low: int, hi: int) -> int:
    """Show msg and return an integer in [low, hi]."""
    print(msg)
    while True:
        try:
            value = int(input(f"[{low}..{hi}] > "))
            if not low <= value <= hi:
                raise ValueError
            return value
        except:
            print("That is not a valid choice.")


def roll(score: int, opp: int, target: int) -> int:
    """Show the standings; return a roll, or 0 if it is declined."""
    print(f"you {score}/{target} | opponent {opp}/{target}")
    if get_yes_or_no("Roll the die? [y/n] ") == "n":
        return 0
    face = DIE.randint(1, 6)
    print(f"Rolled: {face}")
    return face


def play_game(target: int) -> None:
    """Play one game to target and announce the result."""
    first, second = Player("Player 1"), Player("Player 2")
    active, waiting = first, second
    while True:
        print(f"== {active.name} ==")
        active.total += roll(active.total, waiting.total, target)
        print(f"{active.name} total: {active.total}")
        if active.total > target:
            print(f"{waiting.name} beats {active.name}.")
            return
        if active is second and first.total == second.total == target:
            print("Result: draw.")
            return
        active, waiting = waiting, active


def main() -> int:
    while True:
        play_game(get_value_between("Set the target.", LOWEST, HIGHEST))
        if get_yes_or_no("Rematch? [y/n] ") == "n":
            return 0


if __name__ == "__main__":
    sys.exit(main())
