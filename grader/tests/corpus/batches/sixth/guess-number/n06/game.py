# gues the number by Tobin Whoever
import random

def display_title():
    print("*gues the number*")

def play_game():
    n = random.randint(1, 10)
    g = int(input("pick 1-10 "))
    while not g == n:
        if g > n:
            print("Too high")
            g = int(input("pick agan "))
        else:
            print("Too low")
            g = int(input("pick agan "))
    else:
        print("You guessed it")

def main():
    display_title()
    go = True
    while go:
        play_game()
        ans = input("more? yes or no ")
        if ans == "yes" or "y":
            go = True
        else:
            go = False
    print("k bye")

main()
