# Name: Petra Placeholder
# Date: 2024-10-12
# Two letter guessing game for NostalgiaSoft
import sys
from random import sample

limit = int(sys.argv[1])
secret = sample("bellingham", 2) if sys.argv[2] == "PLAYER" else sys.argv[3:]
names = ["first", "second"]
found = [False, False]
print("Guess the two secret letters. Both come from the word bellingham.")
used = 0
while used < limit and not all(found):
    used += 1
    guess = input(f"Guess {used}: ")
    for i in range(2):
        if found[i]:
            continue
        found[i] = guess == secret[i]
        if found[i]:
            print(f"You have guessed the {names[i]} letter.")
        else:
            print(f"The {names[i]} letter is not {guess}.")
if all(found):
    print("You win")
else:
    print(f"You are out of tries. The secret letters were {secret[0]} and {secret[1]}.")
