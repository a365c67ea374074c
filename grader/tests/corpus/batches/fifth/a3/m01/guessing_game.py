# Author: Petra Placeholder
# Date: October 15, 2024
# Description: A game of guessing two secret letters.
import random
import sys

tries = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    first = sys.argv[3]
    second = sys.argv[4]
else:
    first = random.choice("bellingham")
    second = random.choice("bellingham")

print("I have picked two letters from the word bellingham. Try to guess them.")
found_first = False
found_second = False
while tries > 0:
    guess = input("Guess a letter: ")
    tries -= 1
    # only talk about letters that are still hidden
    if not found_first:
        if guess == first:
            found_first = True
            print("You have guessed the first letter.", end=" ")
        else:
            print("The first letter is not " + guess + ".", end=" ")
    if not found_second:
        if guess == second:
            found_second = True
            print("You have guessed the second letter.", end=" ")
        else:
            print("The second letter is not " + guess + ".", end=" ")
    print()
    if found_first and found_second:
        print("You win!")
        sys.exit()
print("You are out of tries. Game over. The secret letters were", first, "and", second + ".")
