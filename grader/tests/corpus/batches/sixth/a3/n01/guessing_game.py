# Author: Tilly Testwick
# Date: October 15, 2024
# Description: A game in which the player guesses two secret letters.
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
got_first = False
got_second = False
while tries > 0:
    guess = input("Guess a letter: ")
    tries -= 1
    # only talk about letters that are still hidden
    if not got_first:
        if guess == first:
            got_first = True
            print("You have guessed the first letter.")
        else:
            print("The first letter is not " + guess + ".")
    if not got_second:
        if guess == second:
            got_second = True
            print("You have guessed the second letter.")
        else:
            print("The second letter is not " + guess + ".")
    if got_first and got_second:
        print("You win!")
        sys.exit()
print("You are out of tries. Game over. The secret letters were", first, "and", second + ".")
