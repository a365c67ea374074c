# Name: Gus Pumpernickel
# Date: October 23, 2024
# This program is a guessing game
import sys
import random
chances = int(sys.argv[1])
letters = ["b", "e", "l", "l", "i", "n", "g", "h", "a", "m"]
if sys.argv[2] == "PLAYER":
    letter1 = random.choice(letters)
    letter2 = random.choice(letters)
elif sys.argv[2] == "DEBUG":
    letter1 = sys.argv[3]
    letter2 = sys.argv[4]
print("Welcome! Try to guess the two secret letters.")
one = 0
two = 0
while chances > 0:
    guess = input("Enter your guess: ")
    if guess == letter1:
        print("You have guessed the first letter.")
        one = 1
    else:
        print("The first letter is not " + guess + ".")
    if guess == letter2:
        print("You have guessed the second letter.")
        two = 1
    else:
        print("The second letter is not " + guess + ".")
    if one + two == 2:
        print("You win!")
        quit()
    chances = chances - 1
print("You are out of tries. Game over.")
print("The secret letters were " + letter1 + " and " + letter2 + ".")
