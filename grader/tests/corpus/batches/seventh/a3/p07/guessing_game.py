# Author: Noor Halvorsrud
# Date: 2024-10-20
# Program to play a letter guessing game

import sys
import random

max_guesses = int(sys.argv[1])
mode = sys.argv[2]
city = "bellingham"

if mode == "PLAYER":
    letter_one = city[random.randint(0, len(city) - 1)]
    letter_two = city[random.randint(0, len(city) - 1)]
elif mode == "DEBUG":
    letter_one = sys.argv[3]
    letter_two = sys.argv[4]

print("Welcome. Work out my two secret letters before your guesses run out.")
guessed = []

for turn in range(max_guesses):
    entry = input("Enter a letter: ")
    # report on each letter that was not guessed earlier
    if letter_one not in guessed:
        print("First letter:", "correct" if entry == letter_one else "incorrect")
    if letter_two not in guessed:
        print("Second letter:", "correct" if entry == letter_two else "incorrect")
    guessed.append(entry)
    if letter_one in guessed and letter_two in guessed:
        print("You win.")
        sys.exit()

print("You ran out of guesses. The secret was " + letter_one + letter_two + ".")
