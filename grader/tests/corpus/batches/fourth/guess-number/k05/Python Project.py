# Wren Applesauce - guessing game project
import random

def displayTitle():
    # heading
    print("~*~ The Number Guessing Game ~*~")

def playGame(name):
    # one round, the hint is part of the next question
    target = random.randint(1, 10)
    guess = int(input("Okay " + name + ", guess my number from 1 to 10: "))
    while guess != target:
        if guess > target:
            guess = int(input("Too high, try again: "))
        else:
            guess = int(input("Too low, try again: "))
    print("You guessed it, " + name + "! It was", target)

def main():
    displayTitle()
    name = input("What's your name? ")
    keepPlaying = "yes"
    while keepPlaying in ("yes", "y"):
        playGame(name)
        keepPlaying = input("Play again? ").lower()
    print("See you later", name)

main()
