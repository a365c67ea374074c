"""Guess the Number, with a hint after each miss.

Author: the grader project
Date: 2026-12-25
"""

import argparse
import random

from rules import Round


def display_title() -> None:
    """Print the name of the game."""
    print("Guess the Number")


def play_game() -> None:
    """Take guesses until one is right."""
    game = Round(random.randint(1, 10))
    while (guess := int(input("Your guess: "))) != game.secret:
        print(game.hint(guess).value)
    print("You guessed it!")


def main() -> None:
    """Play for as long as the player likes."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    display_title()
    # The first game starts without asking.
    play_game()
    while input("Play again (yes/no)? ") == "yes":
        play_game()


if __name__ == "__main__":
    main()
