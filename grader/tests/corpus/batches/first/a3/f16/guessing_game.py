# Rufus Hypothetical
# 10/24/2024
# lets you guess letters
import sys
import random
print("Guess both of the letters")
if sys.argv[2] == "DEBUG":
    firstLetter = sys.argv.pop()
    secondLetter = sys.argv.pop()
else:
    firstLetter = random.choice("bellingham")
    secondLetter = random.choice("bellingham")
firstDone = "no"
secondDone = "no"
for i in range(int(sys.argv[1])):
    myGuess = input("What is your guess? ")
    if firstDone == "no" and myGuess != firstLetter:
        print("The first letter is not", myGuess)
    if firstDone == "no" and myGuess == firstLetter:
        print("You have guessed the first letter")
        firstDone = "yes"
    if secondDone == "no" and myGuess != secondLetter:
        print("The second letter is not", myGuess)
    if secondDone == "no" and myGuess == secondLetter:
        print("You have guessed the second letter")
        secondDone = "yes"
    if firstDone == "yes" and secondDone == "yes":
        print("You win")
        exit()
print("You are out of tries. The letters were", firstLetter, "and", secondLetter)
