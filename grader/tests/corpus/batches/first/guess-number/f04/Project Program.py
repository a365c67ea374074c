# Name: Tobias Madeupson
import random

# Displays the title
def displayTitle():
    print("Guess The Number Game")
    print("Find the number between 1 and 10.")

# Plays the game
def playGame():
    number = random.randint(1, 10)
    correct = False
    while correct == False:
        guess = int(input("Enter a guess: "))
        if guess > number:
            print("Too high.")
        if guess < number:
            print("Too low.")
        if guess == number:
            print("You guessed it.")
            correct = True
    return

# Controls the program
def main():
    displayTitle()
    answer = "yes"
    while answer == "yes" or "y":
        playGame()
        answer = input("Do you want to play again (yes or no)? ")
    print("Goodbye")

main()
