# Guess the Number, by Alba Nonesuch
import random


def display_title():
    # Show the title and the rules
    print("Guess the Number")
    print("I will pick a number from 1 to 10 and you try to guess it.")


def play_game():
    # Play until the guess is right
    number = random.randint(1, 10)
    while True:
        guess = int(input("Enter your guess: "))
        if guess < number:
            print("Too low")
        elif guess > number:
            print("Too high")
        else:
            print("You guessed it")
            return


def main():
    # Keep playing while the answer is yes
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = input("Do you want to play again? (yes/no): ")


main()
