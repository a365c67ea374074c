# Marisol Tenbrook
# Number guessing project

import random


def display_title():
    # prints the name of the game
    print("Guess the Number")
    print("I pick a whole number from 1 to 10 and you try to find it.")
    print()


def play_game():
    # one round, ends on the right answer
    number = random.randint(1, 10)
    guess = int(input("Your guess: "))
    while guess != number:
        if guess < number:
            print("Too low")
        else:
            print("Too high")
        guess = int(input("Your guess: "))
    print("You guessed it")
    return


def main():
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = input("Play again? (yes/no): ")


main()
