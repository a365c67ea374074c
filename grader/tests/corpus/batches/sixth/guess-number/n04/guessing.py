# Program: Guess the Number
# Student: Bram Imaginer
import random

SECRET = random.randint(1, 10)


def display_title():
    """Display the title."""
    print("Welcome to Guess the Number!")
    print()


def play_game():
    """Ask for guesses until one matches."""
    print("I'm thinking of a number between 1 and 10.")
    guess = 0
    while guess != SECRET:
        guess = int(input("Your guess: "))
        if guess < SECRET:
            print("Too low.")
        elif guess > SECRET:
            print("Too high.")
    print("You guessed it!")


def main():
    """Control the game."""
    display_title()
    play = "yes"
    while play == "yes":
        play_game()
        play = input("Play again? (yes or no) ").lower()
    print("Bye!")


main()
