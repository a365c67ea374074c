# Author: Devika Halloway
# A small game where the user looks for a hidden number.
import random

# Show the heading
def display_title():
    print("Number Guessing Game")
    print("--------------------")

# Compare each guess to the hidden number
def play_game():
    hidden = random.randint(1, 10)
    while True:
        guess = int(input("Pick a number from 1 to 10: "))
        if hidden < guess:
            print("Too low.")
        elif hidden > guess:
            print("Too high.")
        else:
            print("You guessed it.")
            return

# Repeat for as long as the user likes
def main():
    display_title()
    choice = "y"
    while choice.lower() == "y":
        play_game()
        choice = input("Another game? (y/n): ")
    print("Bye")

if __name__ == "__main__":
    main()
