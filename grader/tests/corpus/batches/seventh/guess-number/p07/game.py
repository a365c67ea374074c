# Guess the number
# Priyanka Oduvale

from random import randint

LOWEST = 1
HIGHEST = 10


def display_title():
    """Print the title and the range."""
    print("GUESS THE NUMBER")
    print(f"The number is from {LOWEST} to {HIGHEST}.")


def play_game():
    """Play until the number is found."""
    target = randint(LOWEST, HIGHEST + 1)
    found = False
    while not found:
        attempt = int(input("Enter a guess: "))
        if attempt == target:
            print("You guessed it!")
            found = True
        elif attempt < target:
            print("Too low!")
        else:
            print("Too high!")


def main():
    """Start games until the player says no."""
    display_title()
    response = "yes"
    while response == "yes":
        play_game()
        response = input("Would you like to play again (yes/no)? ")


main()
