# guess_number_v3.py
# Juniper Snodgrass
import random

def display_title():
    # step 1: title
    print("Guess the Number (1 to 10)")

display_title()

def play_game():
    # step 2: the game
    hidden = random.randint(1, 10)
    guess = eval(input("Guess: "))
    while guess < hidden or guess > hidden:
        if guess < hidden:
            print("Too Low")
        if guess > hidden:
            print("Too High")
        guess = eval(input("Guess: "))
    return print("You Guessed It")

def main():
    # step 3: keep playing while the answer is yes
    display_title()
    answer = input("Ready to play? (yes/no) ")
    while answer == "yes":
        play_game()
        answer = input("Play one more? (yes/no) ")
    print("Program ended.")

main()
