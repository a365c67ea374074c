from random import *

def display_title():
    print("guess number game")
    print("its 1 too 10")

def play_game():
    r = randint(1,10)
    while r > 0:
        print("what is it")
        n = int(input())
        if n - r == 0:
            print("YOU GUESSED IT")
            r = 0   # stops loop
        elif n - r < 0:
            print("TOO LOW")
        else:
            print("TOO HIGH")

def main():
    display_title()
    play_game()
    print("type yes to do anuther one or no to stop")
    if input() == "yes":
        main()
    else:
        print("ok")
        exit()

main()
