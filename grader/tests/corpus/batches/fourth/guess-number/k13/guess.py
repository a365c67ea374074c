#!/usr/bin/env python3
"""Guess the Number in colour. Zephyrine Cogsworth"""
from random import randint

HINTS = {-1: "\033[34mToo low\033[0m ↑", 1: "\033[31mToo high\033[0m ↓",
         0: "\033[32mYou guessed it\033[0m 🎉"}


def display_title() -> None:
    """Print the banner."""
    print("╔══════════════════╗\n║ Guess the Number ║\n╚══════════════════╝")


def play_game(limit: int = 10) -> None:
    """Play until the secret has been guessed."""
    secret = randint(1, limit)
    history = []
    while secret not in history:
        if history:
            print("Tried so far:", ", ".join(map(str, history)))
        try:
            guess = int(input(f"Number (1 to {limit}) » "))
        except ValueError:
            print("Digits only, please.")
            continue
        history.append(guess)
        # the sign of the comparison picks the hint
        print(HINTS[(guess > secret) - (guess < secret)])


def main() -> None:
    """Show the title, then loop over games."""
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = "yes" if input("Keep playing? (Y/n) ").lower()[:1] != "n" else "no"


if __name__ == "__main__":
    main()
