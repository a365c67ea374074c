# Ines Imaginary
# A number guessing game
import random


# prints the heading
def display_title():
    print("Guess the Number!")
    print("The number is between 1 and 10.\n")


# plays until the guess is right
def play_game(number=random.randint(1, 10)):
    guess = 0
    while guess != number:
        guess = int(input("Enter your guess: "))
        if guess > number:
            print("Too high.")
        elif guess < number:
            print("Too low.")
    print("You guessed it!")


# controls the game
def main():
    display_title()
    choice = "y"
    while choice.lower() == "y":
        play_game()
        choice = input("Would you like to play again? (y/n): ")
    print("Bye!")


main()
