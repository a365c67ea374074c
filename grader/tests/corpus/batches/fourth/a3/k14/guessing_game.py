# Author: Mortimer Crumpet
# Date: 10-22-2024
# Description: Bellingham guessing game
import sys
import random
guesses = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    secret1 = sys.argv[3]
    secret2 = sys.argv[4]
else:
    secret1 = random.choice("bellingham")
    secret2 = random.choice("bellingham")
print("This is a guessing game. There are two secret letters.")
has1 = False
has2 = False
for i in range(guesses):
    guess = input("Please guess a letter: ")
    if guess == secret1 and not has1:
        has1 = True
        print("You have guessed the first letter.")
        if not has2:
            print("The second letter is not", guess)
    elif guess == secret2 and not has2:
        has2 = True
        print("You have guessed the second letter.")
        if not has1:
            print("The first letter is not", guess)
    else:
        if not has1:
            print("The first letter is not", guess)
        if not has2:
            print("The second letter is not", guess)
    if has1 and has2:
        print("You win")
        break
if not has1 or not has2:
    print("You are out of tries. The secret letters were", secret1, "and", secret2)
