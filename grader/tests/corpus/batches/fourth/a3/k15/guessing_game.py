# guessing_game.py
# Text game where the user finds two letters
# Juniper Snodgrass, Oct. 21
import sys
import random

def main():
    total = int(sys.argv[1])
    if len(sys.argv) > 3 and sys.argv[2] == "DEBUG":
        a = sys.argv[3]
        b = sys.argv[4]
    else:
        town = "bellingham"
        a = town[random.randint(0, len(town) - 1)]
        b = town[random.randint(0, len(town) - 1)]
    print("Number of Guesses is", total)
    print("Guess the two secret letters from the word bellingham.")
    guessed = []
    while len(guessed) < total:
        guess = input("User Guess " + str(len(guessed) + 1) + ": ")
        parts = []
        for letter, name in ((a, "first"), (b, "second")):
            if letter not in guessed:
                if letter == guess:
                    parts.append("You have guessed the " + name + " letter.")
                else:
                    parts.append("The " + name + " letter is not " + guess + ".")
        guessed.append(guess)
        if a in guessed and b in guessed:
            print("Game Response: You win")
            return
        if len(guessed) < total:
            print("Game Response:", " ".join(parts))
    print("Game Response: You are out of tries. Game over. The secret letters were", a, "and", b + ".")
main()
