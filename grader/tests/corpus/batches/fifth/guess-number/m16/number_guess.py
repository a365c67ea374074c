# Yara Examplova
# This program plays Guess the Number using three functions.

from random import randint


def display_title():
    # Print the title and the program specifications.
    print("Guess the Number")
    print()
    print("1. The computer picks a number from 1 to 10.")
    print("2. You are told if a guess is too low or too high.")
    print("3. Keep going until you get it.")


def play_game():
    # Loop until the player's guess matches the number.
    target = randint(1, 10)
    guess = None
    while guess != target:
        guess = int(input("\nPlease enter a guess: "))
        if guess < target:
            message = "Too low"
        elif guess > target:
            message = "Too high"
        else:
            message = "You guessed it"
        print(message)
    return


def main():
    # Show the title once and then play as long as the player says yes.
    display_title()
    play_again = "yes"
    while play_again == "yes":
        play_game()
        play_again = input("Would you like another game? (yes/no): ")
        while play_again not in ("yes", "no"):
            play_again = input("Please type yes or no: ")
    input("Press Enter to exit.")


main()
