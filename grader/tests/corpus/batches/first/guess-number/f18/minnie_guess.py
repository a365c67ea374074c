# Created by Minnie Figment
import random

def display_title():
    """Welcomes the player."""
    print("Let's play Guess the Number!")

def play_game():
    """Gives hints until the number is found."""
    hidden = random.randint(1, 10)
    typed = int(input("First guess (1 to 10): "))
    while typed != hidden:
        if typed > hidden:
            print("Oops! Too high")
        else:
            print("Oops! Too low")
        typed = int(input("Next guess: "))
    print("Correct! Well done!")

def main():
    """Runs the program."""
    display_title()
    wants_more = "yes"
    while wants_more == "yes":
        play_game()
        wants_more = input("Another game? (yes/no) ").lower
    print("See you!")

main()
