#Lenny Fictiv
from random import *
def display_title():
    print("Guess my number")
    print("================")
def play_game():
    a=randint(1,10)
    b=-1
    while a!=b:
        b=eval(input("Enter number:"))
        if a<b:
            print("Too low")
        if a>b:
            print("Too high")
    print("You guessed it")
    return a
def main():
    display_title()
    c="yes"
    while c=="yes":
        play_game()
        c=input("Play again?")
main()
