# CSCI 141 A3
# Lucan Ferreira-Moss
# 22 October
# Lets the user guess at two secret letters a limited number of times.

import random
import sys


def get_letters():
    # depends on the mode
    if sys.argv[2] == "DEBUG":
        return sys.argv[3], sys.argv[4]
    word = "bellingham"
    return word[int(random.random() * 10)], word[int(random.random() * 10)]


def main():
    limit = int(sys.argv[1])
    first, second = get_letters()
    print("Two letters of bellingham are secret. Guess one letter per turn.")
    first_open = True
    second_open = True
    for turn in range(1, limit + 1):
        guess = input("Guess " + str(turn) + ": ")
        if first_open and guess == first:
            first_open = False
            print("You have guessed the first letter.", end=" ")
        if second_open and guess == second:
            second_open = False
            print("You have guessed the second letter.", end=" ")
        if not first_open and not second_open:
            print("You win.")
            return
        if first_open and second_open:
            print("Neither letter is " + guess + ".")
        elif first_open:
            print("The first letter is not " + guess + ".")
        else:
            print("The second letter is not " + guess + ".")
    print("That was all your guesses. The secret letters: " + first + ", " + second)


main()
