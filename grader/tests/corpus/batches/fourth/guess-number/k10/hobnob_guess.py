# Clementine Hobnob
import random

def display_title():
    """Prints the title"""
    print("Number Guesser")
    print("--------------")

def play_game():
    """Runs the guessing loop"""
    num = random.randint(0, 10)
    count = 0
    while True:
        guess = int(input("Guess a number between 1 and 10: "))
        count += 1
        if guess > num:
            print("Too high.")
        elif guess < num:
            print("Too low.")
        else:
            print("Correct! That took", count, "tries.")
            return

def main():
    """Starts the game"""
    display_title()
    repeat = "yes"
    while repeat == "yes":
        play_game()
        repeat = input("Play again? Enter yes or no: ")

main()
