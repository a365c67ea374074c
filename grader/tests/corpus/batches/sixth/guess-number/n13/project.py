# Harriet Voidman
# A game where the user guesses a random number.
import random


def main():
    # calls the other two functions
    display_title()
    keep_going = "yes"
    while keep_going in ["yes", "y"]:
        play_game()
        print()
        keep_going = input("Would you like to play again? ").strip().lower()
    print("Goodbye")


def display_title():
    # title and specifications
    print("The Guess the Number Game")
    print("If your guess is under my number you will see 'Too low'.")
    print("If it is over you will see 'Too high'.")
    print("If it matches you will see 'You guessed it'.")


def play_game():
    # one game
    number = random.randint(1, 10)
    guess = None
    while guess != number:
        guess = int(input("Pick a number between 1 and 10: "))
        if guess > number:
            print("Your guess is too high.")
        if guess < number:
            print("Your guess is too low.")
    print("You guessed it, the number was " + str(number) + ".")


main()
