# Posy Dandelion
# A fun number guessing game
import random

def display_title():
    print("*** Guess My Number! ***\n")

# the player guesses until they get it
def play_game():
    myNumber = random.randint(1, 10)
    print("I'm thinking of a number between 1 and 10.")
    while True:
        yourGuess = int(input("Take a guess: "))
        if yourGuess == myNumber:
            print("Yay! You guessed it!")
            break
        elif yourGuess < myNumber:
            print("Too low!")
        else:
            print("Too high!")

def main():
    display_title()
    playAgain = "yes"
    while playAgain == "yes" or "y":
        play_game()
        playAgain = input("Do you want to play again? (yes/no) ")
    print("Thanks for playing!")

main()
