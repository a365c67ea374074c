# Ola Standin
import random
secret = 0
won = False

def newnumber():
    global secret, won
    secret = random.randint(1, 10)
    won = False

def check(g):
    global won
    if g > secret:
        print("TOO HIGH!!")
    else:
        if g < secret:
            print("TOO LOW!!")
        else:
            print("YOU GUESS IT!!")
            won = True

def display_title():
    print("olas number game")
    print("its 1 thru 10")

def play_game():
    newnumber()
    while won != True:
        check(int(input("number pls:")))

def main():
    display_title()
    v = "yes"
    while True:
        if v == "yes" or v == "y" or v == "Yes":
            play_game()
        else:
            break
        v = input("one more?")

main()
