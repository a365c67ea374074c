# Programming project - Hattie Norquay
import random


# Tells the player what the program is
def display_title():
    print("Welcome to Guess the Number")
    print("Find my number from 1 to 10 using the hints.")


# Runs a single game
def play_game():
    answer = random.randint(1, 10)
    guess = -1
    while guess != answer:
        guess = int(input("> "))
        if guess > answer:
            print("Too high")
        elif guess < answer:
            print("Too low")
        else:
            print("You guessed it")


# Main loop
def main():
    display_title
    repeat = "yes"
    while repeat == "yes":
        play_game()
        repeat = input("Again? yes/no: ")


main()
