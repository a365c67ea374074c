"""
two player dice game
Otto Wigglesworth
"""
from random import randint

def get_yes_or_no(prompt):
    """ asks the prompt and returns y or n """
    s = input(prompt)
    while (s != "y") and (s != "n"):
        print("Please enter only y or n")
        s = input(prompt)
    return(s)

def get_value_between(msg, low, hi):
    """ returns a number from low to hi """
    print(msg)
    p = "Enter a number between %d and %d: " % (low, hi)
    v = int(input(p))
    while (v < low) or (v > hi):
        print("invalid")
        v = int(input(p))
    return(v)

def roll(score, opp, target):
    """ returns the roll or 0 """
    print("your score is %d, opponents score is %d" % (score, opp))
    print("the target is %d" % (target))
    if get_yes_or_no("roll? (y/n) ") == "y":
        v = randint(1, 6)
        print("you rolled %d" % (v))
        return(v)
    return(0)

def play_game(target):
    """ plays one game """
    s1 = 0
    s2 = 0
    while True:
        print("player 1")
        s1 = s1 + roll(s1, s2, target)
        print("player 1 score: %d" % (s1))
        if s1 >= target:
            print("player 2 wins")
            return
        print("player 2")
        s2 = s2 + roll(s2, s1, target)
        print("player 2 score: %d" % (s2))
        if s2 >= target:
            print("player 1 wins")
            return
        if s1 == target and s2 == target:
            print("draw")
            return

def main():
    go = "y"
    while go == "y":
        t = get_value_between("What is the target value?", 7, 21)
        play_game(t)
        go = get_yes_or_no("again? (y/n) ")

main()
