# Guess the Number - Jolene Blankslate
from random import randint


def display_title():
    # shows the title
    print("*** Guess the Number ***")


def play_game():
    # loops until the number is guessed
    secret = randint(1, 10)
    guess = int(input("Enter a number: "))
    while guess != secret:
        if guess < secret:
            print("Too low")
        else:
            print("Too high")
        guess = int(input("Enter a number: "))
    print("You guessed it")
    return


def main():
    # runs everything
    display_title
    answer = "yes"
    while answer == "yes":
        play_game()
        answer = input("Play again (yes/no)? ")


main()
