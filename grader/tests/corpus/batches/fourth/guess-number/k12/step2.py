# Dex Lastminute
import random

def display_title():
    print("Guess the number game")

display_title()

def play_game():
    x = random.randint(1, 10)
    #print(x)
    y = int(input("guess 1-10: "))
    while y != x:
        if y < x:
            print("Too low")
        else:
            print("Too high")
        y = int(input("guess 1-10: "))
    print("You guessed it")

# test
play_game()

# TODO step 3
