# Author: Yevgenia Thorncastle
# Description: guessing game with two secret letters

import random
import sys

allowed = int(sys.argv[1])
game_mode = sys.argv[2]

if game_mode == "DEBUG":
    secret_a = sys.argv[3]
    secret_b = sys.argv[4]
else:
    options = list("bellingham")
    secret_a = random.choice(options)
    secret_b = random.choice(options)

print("The computer is hiding two letters. Find both to beat it.")
solved_a = False
solved_b = False
made = 0

while made <= allowed:
    attempt = input("What is your guess? ")
    made += 1
    # first letter
    if not solved_a:
        solved_a = attempt == secret_a
        if solved_a:
            print("That is the first letter.")
        else:
            print("That is not the first letter.")
    # second letter
    if not solved_b:
        solved_b = attempt == secret_b
        if solved_b:
            print("That is the second letter.")
        else:
            print("That is not the second letter.")
    if solved_a and solved_b:
        print("You win")
        sys.exit()

print("No guesses remain. The hidden letters were " + secret_a + " and " + secret_b + ".")
