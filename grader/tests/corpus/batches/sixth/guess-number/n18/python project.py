# Lenny Ghostwriter
import random

def display_title():
    print("Guess A Number game by lenny")

def play_game():
    a = random.randint(1, 10)
    for_ever = True
    while for_ever == True:
        b = int(input("number pls "))
        if b < a:
            print("too low.")
        else:
            if b > a:
                print("too high.")
            else:
                print("you guessed it.")
                for_ever = False

def main():
    display_title()
    play_game()
    c = input("wana play again yes/no ")
    while c == "yes":
        play_game()
        break
    print("the end")

main()
