# CSCI 141 A3
# Yara Examplova
# Fall 2024, October 16
# This program plays a game where the user guesses two letters.

import random
import sys

guesses_left = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    secret_1, secret_2 = sys.argv[3], sys.argv[4]
    print("(debug: the letters are", secret_1, "and", secret_2 + ")")
else:
    secret_1 = random.choice("belingham")
    secret_2 = random.choice("belingham")

print("Two letters were chosen from bellingham. Guess them in any order.")
hidden_1 = True
hidden_2 = True
while guesses_left > 0 and (hidden_1 or hidden_2):
    print("Guesses remaining:", guesses_left)
    guess = input("What is your guess? ")
    guesses_left -= 1
    hits = []
    misses = []
    if hidden_1:
        hidden_1 = guess != secret_1
        (misses if hidden_1 else hits).append("the first letter")
    if hidden_2:
        hidden_2 = guess != secret_2
        (misses if hidden_2 else hits).append("the second letter")
    if hits:
        print("You have guessed " + " and ".join(hits) + ".")
    if misses:
        print("Your guess is not " + " or ".join(misses) + ".")

if hidden_1 or hidden_2:
    print("Game over, you are out of tries.")
    print("The first letter was", secret_1, "and the second letter was", secret_2)
else:
    print("You win!")
