# File: guessing_game.py
# Created by Minnie Figment on 10/21/24
# Plays a guessing game with two letters
import sys
import random

def main(args):
    print("There are two mystery letters. Good luck!")
    if args[2] == "DEBUG":
        mystery = args[3:]
    else:
        mystery = [random.choice("bellingham") for i in range(2)]
    got = []
    for i in range(int(args[1])):
        guess = input("Pick a letter: ")
        for place in range(2):
            if place not in got:
                if mystery[place] == guess:
                    got.append(place)
                    print("Letter number", place + 1, "is correct!")
                else:
                    print("Letter number", place + 1, "is not", guess)
        if len(got) == 2:
            print("You win")
            sys.exit
    if len(got) < 2:
        print("No more guesses. They were", mystery[0], "and", mystery[1])

main(sys.argv)
