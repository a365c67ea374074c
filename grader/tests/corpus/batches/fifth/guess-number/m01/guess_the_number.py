# Guess the Number, by Petra Placeholder
import random


def display_title():
    """Show the title and what the program does."""
    print("Guess the Number")
    print("I will pick a number from 1 to 10 and you try to guess it.")


def play_game():
    """Play one game."""
    number = random.randint(1, 10)
    while True:
        guess = int(input("Your guess: "))
        if guess < number:
            print("Too low")
        elif guess > number:
            print("Too high")
        else:
            print("You guessed it")
            return


def main():
    """Run games while the player wants to."""
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = input("Play again? (yes/no): ")


if __name__ == "__main__":
    main()
