"""Play a two-letter guessing game.

Author: Sam Specimen
Date: 10/12/2024
"""
import random
import sys

WORD = "bellingham"


def check(guess, secret, which):
    """Report on one letter and return whether it was hit."""
    if guess == secret:
        print("Correct! That is the {} letter.".format(which))
        return True
    print("{} is not the {} letter.".format(guess, which))
    return False


def main():
    print("Find the two secret letters before your guesses run out.")
    if sys.argv[2] == "DEBUG":
        secret = sys.argv[3] + sys.argv[4]
    else:
        secret = WORD[random.randrange(10)] + WORD[random.randrange(10)]
    got1 = got2 = False
    for _ in range(int(sys.argv[1])):
        guess = input("Your guess: ")
        got1 = got1 or check(guess, secret[0], "first")
        got2 = got2 or check(guess, secret[1], "second")
        if got1 and got2:
            print("You win.")
            return
    print("You have run out of guesses. The answer was {}.".format(secret))


if __name__ == "__main__":
    main()
