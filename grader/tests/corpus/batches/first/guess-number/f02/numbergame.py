# Barnaby Quillfeather
from random import randint

def display_title():
    print("~ number guesser ~ 1 to 10 ~")

# the game
def play_game(n=randint(1, 10)):
    while True:
        g = int(input("> "))
        if g == n:
            print("you guessed it!!")
            return
        print("too low" if g < n else "too high")

def main():
    display_title()
    a = "y"
    while a == "y":
        play_game()
        a = input("again y/n ")

main()
