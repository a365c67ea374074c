# Shonda Specimen
import random

# title
def display_title():
    print("Welcome to Guess the Number, pick from 1 to 10")

# game
def play_game():
    answer = random.randint(1, 11)  # last one isnt included
    while True:
        guess = int(input("Your guess: "))
        if guess < answer:
            print("Too low")
        elif guess > answer:
            print("Too high")
        else:
            print("Correct!")
            return

# main
def main():
    display_title()
    play = "yes"
    while play == "yes":
        play_game()
        play = input("Would you like to play again (yes/no)? ")

main()
