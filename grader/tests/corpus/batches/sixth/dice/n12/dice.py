# dice.py  two player game with a dice and a target number
import random

def get_yes_or_no(prompt):
    # y or n only
    r = input(prompt)
    while (r == "y") + (r == "n") == 0:
        r = input("Please enter only y or n\n" + prompt)
    return r

def get_value_between(msg, low, hi):
    # number from low to hi
    print(msg)
    r = hi + 100
    while r > hi or r < low:
        r = int(input("enter %s-%s " % (low, hi)))
    return r

def roll(score, opp, target):
    # one turn gives back the dice
    print("u have", score, "they have", opp, "need", target)
    r = get_yes_or_no("roll it? ")
    if r == "n":
        return 0
    if r == "y":
        sides = [1, 2, 3, 4, 5, 6]
        random.shuffle(sides)
        print("its", sides[0])
        return sides[0]

def play_game(target):
    # loop for game
    one = 0
    two = 0
    over = False
    while over != True:
        print("player one turn")
        one += roll(one, two, target)
        print("player one is at", one)
        print("player two turn")
        two += roll(two, one, target)
        print("player two is at", two)
        over = True
        if one > target:
            print("player two won")
        elif two > target:
            print("player one won")
        elif one == target and two == target:
            print("you tied")
        else:
            over = False

def main():
    while True:
        play_game(get_value_between("target number", 7, 21))
        if get_yes_or_no("another? ") == "n":
            quit()

main()
