# Rufus Hypothetical
import random

def display_title():
    # says the title
    print("The Number Guessing Game")

def play_game():
    # picks the number and you guess
    theNumber = random.randrange(1, 10)
    while 1 == 1:
        print("Guess a number from 1 to 10")
        myGuess = int(input())
        if myGuess == theNumber:
            print("You guessed it ")
            break
        elif myGuess > theNumber:
            print("Too high")
        else:
            print("Too low")

def main():
    display_title()
    keepGoing = "yes"
    while keepGoing != "no":
        play_game()
        print("Do you want to play again? yes/no")
        keepGoing = input()

main()
