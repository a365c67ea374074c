from random import *

def display_title():
    print("Guess The Number")
    print("by Orla Pettigrove")

def play_game():
    Num = randint(1, 10)
    Guess = input("What is your guess between 1 and 10? ")
    while Guess != Num:
        if Guess < Num:
            print("Too low")
        else:
            print("Too high")
        Guess = input("What is your guess between 1 and 10? ")
    print("You guessed it")
    return

def main():
    display_title()
    Play = "yes"
    while Play == "yes":
        play_game()
        Play = input("Play again yes/no? ")

main()
