# Author: Tilly Thimblewick
# Date: 10/22/2024
# Description: Two letter guessing game for NostalgiaSoft
import sys
import random

tries = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    first = random.choice("bellingham")
    second = random.choice("bellingham")
else:
    first = sys.argv[3]
    second = sys.argv[4]

print("I picked two letters from the word bellingham. You get", tries, "tries to guess them.")
got_first = False
got_second = False
turn = 1
while turn <= tries and not (got_first and got_second):
    print()
    print("Try", turn)
    guess = input("Guess a letter: ")
    # only check letters that are still hidden
    if not got_first:
        if guess == first:
            print("You have guessed the first letter.", end=" ")
            got_first = True
        else:
            print("The first letter is not " + guess + ".", end=" ")
    if not got_second:
        if guess == second:
            print("You have guessed the second letter.", end=" ")
            got_second = True
        else:
            print("The second letter is not " + guess + ".", end=" ")
    print()
    turn += 1

if got_first and got_second:
    print("You win!")
else:
    print("You are out of tries. Game over. The secret letters were", first, "and", second + ".")
