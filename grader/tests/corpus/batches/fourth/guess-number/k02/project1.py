#Barnaby Quillfeather
from random import randint
number=randint(1,10)
def display_title():
    print("GUESS THE NUMBER GAME")
def play_game():
    guess=0
    while guess!=number:
        guess=int(input("pick a number 1-10 "))
        if guess<number:
            print("too low")
        if guess>number:
            print("too high")
    print("you guessed it")
def main():
    display_title()
    play="y"
    while play=="y":
        play_game()
        play=input("play again? y/n ")
main()
