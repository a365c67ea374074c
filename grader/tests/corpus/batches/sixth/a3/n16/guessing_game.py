# Author: Greta Exampleby
# Date: 15 Oct 2024
# This program plays a guessing game with two letters.
import random
import sys

word = "bellingham"
allowed = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    first = word[random.randint(0, len(word) - 1)]
    second = word[random.randint(0, len(word) - 1)]
else:
    first = sys.argv[3]
    second = sys.argv[4]
ending = f"You are out of tries. Game over. The secret letters were {first} and {second}."
print("This is a guessing game. Find the two secret letters.")
for number in range(allowed):
    guess = input("Please guess a letter: ")
    # a found letter is set to None
    if guess == first:
        print("You have guessed the first letter.")
        first = None
    elif first:
        print(f"The first letter is not {guess}.")
    if guess == second:
        print("You have guessed the second letter.")
        second = None
    elif second:
        print(f"The second letter is not {guess}.")
    if first is None and second is None:
        ending = "You win!"
        break
print(ending)
