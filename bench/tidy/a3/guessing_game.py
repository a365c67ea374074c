"""Guess two secret letters.

Author: the grader project
Date: 2026-12-25
"""

import argparse
import random
from dataclasses import dataclass

WORD = "bellingham"


@dataclass
class Secret:
    """One letter to find."""

    place: str
    letter: str
    found: bool = False

    def check(self, guess: str) -> None:
        """Say whether the guess is this letter."""
        self.found = guess == self.letter
        print(f"{'You found' if self.found else 'That is not'} the {self.place} letter.")


def main() -> None:
    """Choose the letters, and take guesses."""
    parser = argparse.ArgumentParser()
    parser.add_argument("guesses", type=int)
    parser.add_argument("mode")
    parser.add_argument("letters", nargs="*")
    options = parser.parse_args()
    print(f"Two secret letters are taken from the word {WORD}. Name one in each turn.")
    letters = options.letters
    if options.mode != "DEBUG":
        letters = [random.choice(WORD), random.choice(WORD)]
    secrets = [Secret("first", letters[0]), Secret("second", letters[1])]
    for _ in range(options.guesses):
        guess = input("Your guess: ")
        for secret in secrets:
            if not secret.found:
                secret.check(guess)
        if all(secret.found for secret in secrets):
            print("You win!")
            return
    print(f"You are out of guesses. The letters were {letters[0]} and {letters[1]}.")


if __name__ == "__main__":
    main()
