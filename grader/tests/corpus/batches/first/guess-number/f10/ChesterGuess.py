# Chester Imaginario
# This program is a guessing game.
import random

# This function shows the title.
def Display_Title():
    print("**********************")
    print("*  Guess My Number!  *")
    print("**********************")

# This function plays the game.
def Play_Game():
    myNumber = random.randint(1, 10)
    print("I am thinking of a number from 1 to 10.")
    yourNumber = int(input("What is it? "))
    while myNumber != yourNumber:
        if myNumber < yourNumber:
            print("Too low!")
        else:
            print("Too high!")
        yourNumber = int(input("What is it? "))
    print("You guessed it!")

# This function is the main.
def Main():
    Display_Title()
    playAgain = "YES"
    while playAgain == "YES":
        Play_Game()
        playAgain = input("Play again? YES or NO: ").upper()

Main()
