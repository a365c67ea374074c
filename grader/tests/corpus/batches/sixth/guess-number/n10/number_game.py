"""Guess the Number. Written by Desmond Loremipsum."""
import random


def display_title():
    """Print the heading."""
    print("Guess the Number")
    print("----------------")


def play_game():
    """Play a single round."""
    target = random.randint(1, 11)  # the top number is not included
    correct = False
    while not correct:
        attempt = int(input("Guess a number from 1 to 10: "))
        if attempt == target:
            print("You guessed it!")
            correct = True
        elif attempt < target:
            print("Too low!")
        else:
            print("Too high!")
    return


def main():
    """Repeat rounds."""
    display_title()
    response = "yes"
    while response == "yes":
        play_game()
        response = input("Enter yes to play again or no to quit: ")
    print("Thanks for playing.")


main()
