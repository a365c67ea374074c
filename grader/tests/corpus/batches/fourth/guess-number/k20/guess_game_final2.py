# Sid Kerfuffle
from random import *

def display_title():
    print("Guess the Number!!")

def play_game():
    num = randint(1, 10)
    guess = int(input("Guess between 1 and 10: "))
    while guess != num:
        if guess < num:
            print("Too low")
            guess = int(input("Guess again: "))
        elif guess > num:
            print("Too high")
            guess = int(input("Guess again: "))
        else:
            print("You guessed it")
    return

def main():
    display_title()
    go = "y"
    while go == "y":
        play_game()
        go = input("New game? (y/n): ")

main()
