#!/usr/bin/env python3
# Author: Zephyrine Cogsworth
# Date: 17 Oct 2024
# Description: guess two hidden letters in a limited number of turns
import random
import sys

class Secret:
    """One hidden letter."""
    def __init__(self, label, letter):
        self.label = label
        self.letter = letter
        self.found = False

    def attempt(self, guess):
        if self.found:
            return
        self.found = guess == self.letter
        if self.found:
            print(f"✓ You guessed the {self.label} letter!")
        else:
            print(f"✗ The {self.label} letter is not {guess}.")

def ask():
    while True:
        text = input("Guess: ").strip()
        if len(text) == 1 and text.isalpha():
            return text
        print("One letter only, please.")

def main():
    turns = int(sys.argv[1])
    if sys.argv[2].upper() == "PLAYER":
        letters = [random.choice("bellingham") for _ in range(2)]
    else:
        letters = sys.argv[3:5]
    secrets = [Secret("first", letters[0]), Secret("second", letters[1])]
    print(f"Find my two letters from 'bellingham' within {turns} guesses and you win.")
    for turn in range(1, turns + 1):
        print(f"\n--- Round {turn} ---")
        guess = ask()
        for secret in secrets:
            secret.attempt(guess)
        if all(s.found for s in secrets):
            print(f"You win! It took you {turn} guesses.")
            return
    print("\nOut of guesses! The secret letters were", " and ".join(letters))

main()
