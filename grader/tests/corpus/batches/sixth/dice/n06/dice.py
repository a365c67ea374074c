# lab 4 dice rolling game, Elmo Dummyson
import random

# gets y or n
def get_yes_or_no(prompt):
    while 1 == 1:
        x = input(prompt)
        if x in "yn":
            return x
        print("Please enter only y or n")

# gets a number betwen low and hi
def get_value_between(msg, low, hi):
    print(msg)
    good = False
    while good == False:
        print("betwen", low, "and", hi)
        x = int(input())
        good = True
        if x < low:
            good = False
        if x > hi:
            good = False
    return x

# does a roll
def roll(score, opp, target):
    print("score", score)
    print("other guy", opp)
    print("target", target)
    x = get_yes_or_no("roll y/n ")
    if x == "y":
        x = random.randint(1, 6)
        print("you roled a", x)
    else:
        x = 0
    return x

# plays
def play_game(target):
    s1 = 0
    s2 = 0
    while s1 <= target and s2 <= target:
        print("PLAYER 1")
        s1 = s1 + roll(s1, s2, target)
        print("now", s1)
        if s1 <= target:
            print("PLAYER 2")
            s2 = s2 + roll(s2, s1, target)
            print("now", s2)
            if s1 == target and s2 == target:
                break
    if s1 > target:
        print("player 1 looses")
    elif s2 > target:
        print("player 2 looses")
    else:
        print("draw")

def main():
    x = "y"
    while x != "n":
        t = get_value_between("what target", 7, 21)
        play_game(t)
        x = get_yes_or_no("play agen y/n ")

main()
