# Odo Madeupson
# Final project: Guess the Number

import random

def display_title():
    '''Displays the title and the rules'''
    print("GUESS THE NUMBER")
    print("----------------")
    print("I am thinking of a number from 1 to 10.")

def play_game():
    '''Gets the number and checks the guesses'''
    number = random.randint(1, 11)  # the end is not included
    count = 0
    while True:
        guess = int(input("What is your guess? "))
        count += 1
        if guess == number:
            print("You guessed it in", count, "tries.")
            return
        elif guess < number:
            print("Too low, try again.")
        else:
            print("Too high, try again.")

def main():
    '''Runs the program'''
    display_title()
    response = "yes"
    while response == "yes":
        play_game()
        response = input("Do you want to play again? (yes/no) ")
    print("Goodbye")

if __name__ == "__main__":
    main()
