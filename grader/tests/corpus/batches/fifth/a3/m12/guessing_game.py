# Name: Gus Hypothetical
# Date: Oct 15 2024
# Purpose: Letter guessing game
import sys
import random

total = int(sys.argv[1])
letter1 = random.choice("bellingham")
letter2 = random.choice("bellingham")
if sys.argv[2] == "DEBUG":
    letter1 = sys.argv[3]
    letter2 = sys.argv[4]
print("In this game you guess two letters from the word bellingham.")
done1 = False
done2 = False
used = 0
while used < total and not (done1 and done2):
    guess = input("Guess a letter: ")
    used += 1
    if guess == letter1:
        done1 = True
        print("You have guessed the first letter.")
    elif not done1:
        print("The first letter is not " + guess + ".")
    if guess == letter2:
        done2 = True
        print("You have guessed the second letter.")
    elif not done2:
        print("The second letter is not " + guess + ".")
if done1 and done2:
    print("You win!")
else:
    print("You are out of tries. The secret letters were " + letter1 + " and " + letter2 + ".")
