# Dottie Nonesuch
from random import *
def display_title():
    # title
    print("guess the number game")
    print("its between 1 and 10")
def play_game():
    # the guessing part
    num=randint(1,10)
    tries=0
    while tries<3:
        guess=int(input("take a guess "))
        tries=tries+1
        if guess<num:
            print("too low")
        if guess>num:
            print("too high")
        if guess==num:
            print("you guessed it")
            return
    print("sorry it was",num)
def main():
    display_title()
    ans="yes"
    while ans=="yes":
        play_game()
        ans=input("play again yes or no ")
main()
