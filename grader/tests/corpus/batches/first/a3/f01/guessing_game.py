# Author: Wendeline Puddlefoot
# Date: 10/22/2024
# Two letter guessing game for NostalgiaSoft
import sys
import random

print("""HOW TO PLAY
I hide two letters from the word bellingham.
A hit says "You have guessed the first letter" (or second).
A miss says "The first letter is not ..." (or second).
Find both and I say "You win". Otherwise "You are out of tries".""")
input("Press Enter to begin...")

tries = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    hidden = {"first": sys.argv[3], "second": sys.argv[4]}
else:
    hidden = {"first": random.choice("bellingham"), "second": random.choice("bellingham")}
answer = list(hidden.values())

for turn in range(tries):
    guess = input("Guess a letter: ")
    for place in list(hidden):  # found letters get deleted
        if hidden[place] == guess:
            print("You have guessed the", place, "letter.")
            del hidden[place]
        else:
            print("The", place, "letter is not", guess + ".")
    if not hidden:
        print("You win")
        break
else:
    print("You are out of tries. The letters were", " and ".join(answer))
