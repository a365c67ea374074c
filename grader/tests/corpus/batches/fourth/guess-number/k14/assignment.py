# Author: Mortimer Crumpet
import random

# Step 1
def display_title():
    print("Guess The Number")
    print("Try to guess the random number between 1 and 10.")

# Step 2
def play_game():
    random_number = random.randint(1, 10)
    user_guess = 0
    while user_guess != random_number:
        user_guess = int(input("Please enter your guess: "))
        if user_guess < random_number:
            print("Too low")
        elif user_guess > random_number:
            print("Too high")
        else:
            print("You guessed it")
        return

# Step 3
def main():
    display_title()
    play = "yes"
    while play == "yes":
        play_game()
        play = input("Would you like to play again? yes/no: ")

main()
