# Guess the Number
# Lee Lorem-Ipsum
import random


# Show the name of the game.
def display_title():
    print("Welcome to Guess the Number (1 to 10)")


# Choose a random int, then check guesses.
def play_game():
    chosen = random.randint(1, 10)
    while True:
        attempt = int(input("Take a guess: "))
        if attempt == chosen:
            break
        print("Too low" if attempt < chosen else "Too high")
    print("You guessed it!")


# Repeat while the player says yes.
def main():
    display_title()
    status = "yes"
    while status == "yes":
        play_game()
        status = input("Play again? yes/no: ")


main()
