# Programmer: Henrietta Puddleduck
# What it does: the player guesses a random number.
import random

# display title
print("Welcome to Henrietta's Guess the Number game.")
print("I will choose a number between 1 and 10.")

# main
wants_to_play = "yes"
while wants_to_play == "yes":
    # play game
    computer_number = random.randint(1, 10)
    player_guess = int(input("Please type your guess: "))
    while player_guess != computer_number:
        if player_guess < computer_number:
            print("Too low. Please try again.")
        else:
            print("Too high. Please try again.")
        player_guess = int(input("Please type your guess: "))
    print("You guessed it. Well done.")
    wants_to_play = input("Would you like to play again? Please type yes or no: ")
print("Thank you for playing.")
