'''Number game - Marzipan Oddsocks'''
import random as r

def display_title():
    '''title screen'''
    print("Marzipan's Marvelous Number Game")

def play_game(name):
    '''one game for the named player'''
    number = r.randint(1, 10)
    prompt = name + ", guess from 1 to 10: "
    while True:
        guess = int(input(prompt))
        if guess < number:
            prompt = "Too low, try again: "
        elif guess > number:
            prompt = "Too high, try again: "
        else:
            print("You guesed it, " + name + "!")
            return

def main():
    display_title()
    name = input("What's your name? ")
    more = "yes"
    while more == "yes":
        play_game(name)
        more = input("Type yes to play again or no to stop: ")

main()
