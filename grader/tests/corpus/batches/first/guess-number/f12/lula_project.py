# Author: Lula Pretendle
import random

def display_title():
    """prints the name of the game"""
    print("Welcome to Guess the Number!\n")

def play_game():
    """loops until the guess is right"""
    playing = True
    while playing:
        number = random.randint(1, 10)
        guess = int(input("Pick a number 1-10: "))
        if guess < number:
            print("Too low :(")
        elif guess > number:
            print("Too high :(")
        else:
            print("You guessed it :)")
            playing = False

def main():
    """starts everything"""
    display_title()
    response = "y"
    while response in ("y", "yes"):
        play_game()
        response = input("Would you like to play again? ")

main()
