# Wendeline Achterby
# Step 3 of the project, all functions together

import random

def display_title():
    # Title plus the rules
    title = "The Guess the Number Game"
    rules = "Rules: keep entering numbers (1-10) until you hit mine."
    print(title, rules, sep="\n")

def play_game():
    # Gives a hint after each miss
    computer = random.randint(a=1, b=10)
    while (player := int(input("Enter your number: "))) != computer:
        if player > computer:
            print("Too high")
        if player < computer:
            print("Too low")
    print("You guessed it!")

def main():
    # Asks about a new game after every win
    display_title()
    answer = "yes"
    while answer.startswith("y"):
        play_game()
        answer = input("Do you want to continue? ").lower()
    print("Program ended.")

main()
