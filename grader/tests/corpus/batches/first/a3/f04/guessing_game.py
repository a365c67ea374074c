# Name: Tobias Madeupson
# Date: October 18, 2024
# Description: The player guesses two secret letters.
import sys
import random

print("Welcome to the letter game. Find both letters before time runs out.")
total = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    one = sys.argv[3]
    two = sys.argv[4]
else:
    one = "bellingham"[random.randint(0, 9)]
    two = "bellingham"[random.randint(0, 9)]
has_one = False
has_two = False
for i in range(total):
    guess = input("Guess " + str(i + 1) + ": ")
    if guess == one and not has_one:
        has_one = True
        print("You got the first letter.")
        if not has_two:
            print("The second letter is not", guess)
    elif guess == two and not has_two:
        has_two = True
        print("You got the second letter.")
        if not has_one:
            print("The first letter is not", guess)
    else:
        if not has_one:
            print("The first letter is not", guess)
        if not has_two:
            print("The second letter is not", guess)
    if has_one and has_two:
        print("You win")
        sys.exit()
print("Out of guesses! The secret letters were", one, "and", two)
