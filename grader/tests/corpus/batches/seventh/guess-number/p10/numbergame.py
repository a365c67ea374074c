"""
Name: Caleb Wintergarde
Purpose: let the user guess a random number with hints
"""
import random as rd

def main():
    # controls the program
    display_title()
    keep_going = "yes"
    while keep_going == "yes":
        play_game()
        keep_going = input("Enter yes to play again or no to stop: ").strip().lower()
        print()

def display_title():
    # heading
    print("Guess the Number!\n")

def play_game():
    # the guessing loop
    secret = rd.randint(1, 10)
    print("I'm thinking of a number between 1 and 10.")
    count = 1
    while True:
        user_number = int(input("What is it? "))
        if user_number < secret:
            print("Too low, try again.")
        elif user_number > secret:
            print("Too high, try again.")
        else:
            print("You guessed it in", count, "tries.")
            return secret
        count += 1

if __name__ == '__main__':
    main()
