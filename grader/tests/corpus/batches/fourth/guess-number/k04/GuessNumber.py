# Name: Gus Pumpernickel
import random

def display_title():
    # title
    print("Welcome to Guess the Number")
    print("The number is between 1 and 10")

def play_game():
    # game
    answer = random.randint(1, 10)
    guess = int(input("Enter a number: "))
    while guess != answer:
        if answer < guess:
            print("Too low")
        else:
            print("Too high")
        guess = int(input("Enter another number: "))
    print("You guessed it!")
    return

def main():
    display_title()
    choice = "yes"
    while choice.lower() == "yes":
        play_game()
        choice = input("Do you want to play again (yes or no)? ")

main()
