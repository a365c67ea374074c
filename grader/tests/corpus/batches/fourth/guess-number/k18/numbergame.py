# Otto Wigglesworth
import random

def display_title():
    print("number guessing game")
    print("guess from 1 to 10")

def play_game():
    won = False
    while won == False:
        n = random.randint(1, 10)
        g = int(input("your number: "))
        if g > n:
            print("Too high")
        elif g < n:
            print("Too low")
        else:
            print("You guessed it")
            won = True

def main():
    display_title()
    x = "yes"
    while x == "yes":
        play_game()
        x = input("type yes to play again: ")

main()
