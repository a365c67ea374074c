# Author: Marit Oyelaran
# Date: 10/22/2024
# Description: The player tries to guess two secret letters.

import random
import sys

guesses = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    first = sys.argv[3]
    second = sys.argv[4]
else:
    first = random.choice("bellingham")
    second = random.choice("bellingham")

print("I picked two letters out of the word bellingham. Try to find them.")
found_first = False
found_second = False

while guesses > 0 and not (found_first and found_second):
    guess = input("Guess a letter: ")
    guesses -= 1
    # only talk about letters that are still hidden
    if not found_first:
        if guess == first:
            found_first = True
            print("You have guessed the first letter.")
        else:
            print("The first letter is not " + guess + ".")
    if not found_second:
        if guess == second:
            found_second = True
            print("You have guessed the second letter.")
        else:
            print("The second letter is not " + guess + ".")

if found_first and found_second:
    print("You win!")
else:
    print("No tries left. The letters were", first, "and", second + ".")
