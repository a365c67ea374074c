# Author: Posy Dandelion
# Date: Oct 21, 2024
# Player guesses two secret letters
import sys
import random

numGuesses = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    firstLetter, secondLetter = random.sample("bellingham", 2)
else:
    firstLetter, secondLetter = sys.argv[3], sys.argv[4]
print("Let's play a game! Guess my two letters (hint: bellingham)")
needFirst = True
needSecond = True
while numGuesses != 0 and (needFirst or needSecond):
    guess = input("What letter do you guess? ")
    if needFirst and guess == firstLetter:
        print("Yay, you found the first letter!")
        needFirst = False
    elif needFirst:
        print(guess, "is not the first letter.")
    if needSecond and guess == secondLetter:
        print("Yay, you found the second letter!")
        needSecond = False
    elif needSecond:
        print(guess, "is not the second letter.")
    numGuesses -= 1
if needFirst or needSecond:
    print("No more tries! My letters were", firstLetter, "and", secondLetter)
else:
    print("You win!!")
