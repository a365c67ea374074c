# 2 player dice thing, closest without going over. Kit Unperson
import random

def say(n, s):
    print("player", n, "=", s)

def get_yes_or_no(prompt):
    # y or n only
    while True:
        a = input(prompt)
        if a == "y":
            break
        elif a == "n":
            break
        else:
            print("Please enter only y or n")
            continue
    return a

def get_value_between(msg, low, hi):
    # number in the range only
    print(msg)
    while True:
        a = int(input("from " + str(low) + " to " + str(hi) + " "))
        for i in range(low, hi):
            if i == a:
                return i
        print("bad")

def roll(score, opp, target):
    # one turn
    print("score", score, "/ opp", opp, "/ target", target)
    if get_yes_or_no("roll ") == "y":
        d = random.randint(1, 6)
        print("got", d)
    else:
        d = 0
    return d

def play_game(target):
    # all the turns
    x = y = 0
    while True:
        x = roll(x, y, target) + x
        say(1, x)
        if target - x < 0:
            print("2 wins")
            return
        y = roll(y, x, target) + y
        say(2, y)
        if target - y < 0:
            print("1 wins")
            return
        if target - x == 0 and target - y == 0:
            print("draw")
            return

def main():
    stop = False
    while stop == False:
        play_game(get_value_between("target", 7, 21))
        if get_yes_or_no("again ") == "n":
            stop = True

main()
