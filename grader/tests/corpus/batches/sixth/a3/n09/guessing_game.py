# guessing_game.py - you guess 2 letters - Ulric Fakename - 17 Oct
import sys
import random

def go(n, state):
    # state 0 none, 1 has first, 2 has second
    if n == 0:
        print("ran out of trys")
        print("first was", a)
        print("second was", b)
        return
    print("type letter")
    g = input()
    if state == 0:
        if g == a and g == b:
            print("thats both. You win")
        elif g == a:
            print("first yes, second no")
            go(n - 1, 1)
        elif g == b:
            print("first no, second yes")
            go(n - 1, 2)
        else:
            print("niether")
            go(n - 1, 0)
    elif state == 1 and g != b:
        print("second no")
        go(n - 1, 1)
    elif state == 2 and g != a:
        print("first no")
        go(n - 1, 2)
    else:
        print("yes. You win")

if sys.argv[2] == "DEBUG":
    a = sys.argv[3]
    b = sys.argv[4]
else:
    bag = list("bellingham")
    random.shuffle(bag)
    a = bag[0]
    random.shuffle(bag)
    b = bag[0]
print("2 secret letters. guess them")
go(int(sys.argv[1]), 0)
