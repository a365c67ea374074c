# Guessing game by Mateo Strandquist
import random

def show_intro():
    # introduction
    print("Guess the Number (1 to 10)")

def play_game():
    # loop until the guess matches
    value = random.randint(1, 10)
    entry = int(input("First guess: "))
    while entry != value:
        if entry < value:
            print("Too low")
            entry = int(input("Next guess: "))
        else:
            print("Too high")
            entry = int(input("Next guess: "))
    print("You guessed it")

show_intro()
again = "y"
while again == "y":
    play_game()
    again = input("Play again? y/n: ")
print("Goodbye")
