# Author: Marnie Mockford
# Date: 10/14/2024
# Purpose: play a letter guessing game
import random
import sys

guesses = int(sys.argv[1])
mode = sys.argv[2]
if mode == "PLAYER":
    letter1 = random.choice("bellingham")
    letter2 = random.choice("bellingham")
elif mode == "DEBUG":
    letter1, letter2 = sys.argv[3], sys.argv[4]
print("Try to guess my two secret letters.")
hidden1 = hidden2 = True
for turn in range(1, guesses + 1):
    guess = input("What is your guess? ")
    if hidden1 and guess == letter1:
        print("You guessed the first letter!")
        hidden1 = False
    elif hidden1:
        print(guess, "is not the first letter.")
    if hidden2 and guess == letter2:
        print("You guessed the second letter!")
        hidden2 = False
    elif hidden2:
        print(guess, "is not the second letter.")
    if not hidden1 and not hidden2:
        print("You win.")
        break
    if turn == guesses:
        print("Out of guesses. The letters were", letter1, "and", letter2)
