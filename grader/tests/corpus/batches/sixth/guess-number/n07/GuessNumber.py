# Guess the Number project
# Celeste Standin
import random

LOWEST = 1
HIGHEST = 10


# Prints the title and specifications
def displayTitle():
    print("GUESS THE NUMBER GAME")
    print("Guess a number between", LOWEST, "and", HIGHEST)


# Reads a whole number
def readGuess():
    while True:
        try:
            return int(input("Guess: "))
        except ValueError:
            print("Please enter a whole number.")


# Plays one game
def playGame():
    answer = random.randint(LOWEST, HIGHEST)
    while (guess := readGuess()) != answer:
        print("Too low" if guess < answer else "Too high")
    print("You guessed it ")
    return answer


# Controls the program
def main():
    displayTitle()
    choice = "y"
    while choice.lower() == "y":
        playGame()
        choice = input("Would you like to play again (y/n)? ")


if __name__ == "__main__":
    main()
