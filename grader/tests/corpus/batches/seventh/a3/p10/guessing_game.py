"""Guess two letters taken from bellingham.

Author: Philippa Strandquist
Date: Oct. 24, 2024
"""
import random
import sys

remaining = int(sys.argv[1])
secret1 = random.choice("bellingham")
secret2 = random.choice("bellingham")
if sys.argv[2] == "DEBUG":
    secret1, secret2 = sys.argv[3], sys.argv[4]

print("Can you name the two letters I chose from bellingham?")
need1 = True
need2 = True

while remaining > 0:
    remaining -= 1
    answer = input("Pick a letter: ")
    message = ""
    if need1 and answer == secret1:
        message += "You got the first letter. "
        need1 = False
    elif need1:
        message += "The first letter isn't " + answer + ". "
    if need2 and answer == secret2:
        message += "You got the second letter."
        need2 = False
    elif need2:
        message += "The second letter isn't " + answer + "."
    print(message)
    if not need1 and not need2:
        print("You win!")
        break

# out of turns
if remaining == 0:
    print("You are out of tries, you lose. My letters were", secret1, "and", secret2)
