#!/usr/bin/env python3
"""Guess the Number (Octavia Placeholder)."""
import random

MESSAGES = {-1: "Too low", 0: "You guessed it", 1: "Too high"}


def display_title() -> None:
    """Introduce the game."""
    print("Guess the Number\n================\nRange: 1-10, unlimited tries.")


def new_secret() -> int:
    """Return the number to be found."""
    return random.randint(0, 9) + 1


def read_guess() -> int:
    """Ask until a number in range is typed."""
    while True:
        try:
            value = int(input("guess> "))
            assert 1 <= value <= 10
            return value
        except:
            print("Whole numbers from 1 to 10 only.")


def play_game() -> None:
    """Play a single game."""
    secret, sign = new_secret(), None
    while sign != 0:
        guess = read_guess()
        sign = (guess > secret) - (guess < secret)
        print(MESSAGES[sign])


def main() -> None:
    """Loop over games."""
    display_title()
    reply = "y"
    while reply == "y":
        play_game()
        reply = ""
        while reply not in ("y", "n"):
            reply = input("Another round? [y/n] ").lower()


if __name__ == "__main__":
    main()
