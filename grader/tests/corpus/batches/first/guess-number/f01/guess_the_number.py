# Guess the Number, by Wendeline Puddlefoot
import random


def display_title():
    """Show the title and the rules."""
    print("GUESS THE NUMBER")
    print("I pick a number from 1 to 10.")
    print("Under it, I say 'Too low'.")
    print("Over it, I say 'Too high'.")
    print("Match it and I say 'You guessed it'.")
    input("Press Enter to begin...")


def play_game():
    """Play one round."""
    secret = random.randint(1, 10)
    guess = None
    while guess != secret:
        guess = int(input("Your guess: "))
        if guess < secret:
            print("Too low")
        elif guess > secret:
            print("Too high")
    print("You guessed it")
    return


def main():
    """Run rounds until the player stops."""
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = input("Play again? (yes/no) ")


main()
