# Name: Gus Hypothetical
# Purpose: play Guess the Number
import random

def display_title():
    # Shows the title
    print("=== Guess the Number ===")
    print("Try to find my number between 1 and 10.")

def play_game():
    # Plays one round
    secret = random.randint(1, 10)
    guess = int(input("Guess: "))
    while secret != guess:
        if secret < guess:
            print("Too low")
        if secret > guess:
            print("Too high")
        guess = int(input("Guess: "))
    print("You guessed it")
    return

def main():
    # Calls the other functions
    display_title()
    play = "yes"
    while play == "yes":
        play_game()
        play = input("Play again (yes or no)? ")

main()
