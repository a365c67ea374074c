# Tuck Pretendo
import random

def display_title():
    print("THE GUESS A NUMBER GAME")

def play_game():
    num = random.randint(1, 10)
    print("guess 1 to 10")
    g = int(input())
    while g != num:
        if g < num:
            print("too low")
        else:
            print("too high")
        print("guess agin")
        g = int(input())
        if g == num:
            print("you guessed it")
    return

def main():
    display_title()
    p = "yes"
    while p == "yes":
        play_game()
        print("play more? yes/no")
        p = input()

main()
