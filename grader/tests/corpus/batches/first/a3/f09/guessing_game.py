#!/usr/bin/env python3
"""Guess two secret letters.

Author: Octavia Placeholder
Date:   2024-10-19
"""
import secrets
import sys


class Slot:
    def __init__(self, name, letter):
        self.name, self.letter, self.solved = name, letter, False

    def attempt(self, guess):
        self.solved = guess == self.letter
        print(f"  {self.name} letter ... {'match' if self.solved else 'no match'}")


def read_letter(left):
    while True:
        try:
            text = input(f"[{left} left] letter: ").lower()
            assert len(text) == 1 and text.isalpha()
            return text
        except:
            print("One letter, please.")


def main():
    print("NostalgiaSoft presents: TWO LETTERS. Name them both to win.")
    letters = sys.argv[3:5] if sys.argv[2] == "DEBUG" else [secrets.choice("bellingham") for _ in "12"]
    slots = [Slot("1st", letters[0]), Slot("2nd", letters[1])]
    for left in range(int(sys.argv[1]), 0, -1):
        guess = read_letter(left)
        for slot in slots:
            if not slot.solved:
                slot.attempt(guess)
        if all(slot.solved for slot in slots):
            return print("You win.")
    print(f"Guesses exhausted. Secret: {letters}")


if __name__ == "__main__":
    main()
