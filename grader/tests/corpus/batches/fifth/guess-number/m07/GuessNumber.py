"""Guess the Number project. Sam Specimen."""
import random

LOW = 1
HIGH = 10


def displayTitle():
    """Display the title and specifications."""
    print("Guess the Number Game")
    print("Guess a whole number from {} to {}.".format(LOW, HIGH))


def playGame():
    """Pick a number and take guesses until it is found."""
    answer = random.randint(LOW, HIGH)
    found = False
    while not found:
        text = input("Enter a number: ")
        if not text.isdigit() or not LOW <= int(text) <= HIGH:
            print("That is not a number in the range.")
        elif int(text) < answer:
            print("Too low")
        elif int(text) > answer:
            print("Too high")
        else:
            print("You guessed it")
            found = True
    return answer


def main():
    """Control the game."""
    displayTitle()
    keepPlaying = "yes"
    while keepPlaying == "yes":
        playGame()
        keepPlaying = input("Do you want to play again? Enter yes or no: ").lower()


main()
