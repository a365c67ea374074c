#Author: Lulu Bumblesnatch
#Date: 10/23/2024
#Description: guessing game with two modes
import random
import sys
lives = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    letter_one = random.choice("bellingham")
    letter_two = random.choice("bellingham")
if sys.argv[2] == "DEBUG":
    letter_one = sys.argv[3]
    letter_two = sys.argv[4]
print(f"Hi! You have {lives} guesses to find my two letters.")
one_done = "no"
two_done = "no"
while lives >= 1:
    lives = lives - 1
    guess = input("Guess a letter ")
    if one_done == "no":
        if guess == letter_one:
            one_done = "yes"
            print("First letter is correct!")
        else:
            print(f"First letter is not {guess}")
    if two_done == "no":
        if guess == letter_two:
            two_done = "yes"
            print("Second letter is correct!")
        else:
            print(f"Second letter is not {guess}")
    if one_done == "yes" and two_done == "yes":
        print("You win!")
        sys.exit()
print("Game over, the letters were {letter_one} and {letter_two}")
