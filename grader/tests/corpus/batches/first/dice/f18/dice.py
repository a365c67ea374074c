# File: dice.py
# Created by Minnie Figment
# Two players take turns rolling and try to land on the target.
import random

def get_yes_or_no(prompt):
    """Takes a prompt and returns the user's y or n."""
    options = ["y", "n"]
    typed = input(prompt)
    while options.count(typed) == 0:
        print("Oops! Please enter only y or n")
        typed = input(prompt)
    return typed

def get_value_between(msg, low, hi):
    """Takes a message and two limits and returns a number within them."""
    print(msg)
    while True:
        typed = int(input("Number between %s and %s: " % (low, hi)))
        if low < typed < hi:
            return typed
        print("Oops! Not in range")

def roll(score, opp, target):
    """Takes both scores and the target and returns the roll or 0."""
    print("You have %s. They have %s. Aim for %s." % (score, opp, target))
    if get_yes_or_no("Roll? (y/n) ") == "y":
        dots = random.sample(range(1, 7), 1)[0]
        print("The die landed on %s" % dots)
        return dots
    return 0

def play_game(target):
    """Takes the target and plays one game."""
    mine, theirs = 0, 0
    player, other = 1, 2
    while True:
        print("Go, Player %s" % player)
        mine += roll(mine, theirs, target)
        print("That makes %s" % mine)
        if mine > target:
            print("Congratulations Player %s, you win!" % other)
            return
        if mine == target and theirs == target:
            print("Wow, a draw!")
            return
        # swap everything for the next turn
        mine, theirs = theirs, mine
        player, other = other, player

def main():
    while True:
        target = get_value_between("Let's pick a target!", 7, 21)
        play_game(target)
        if get_yes_or_no("Another game? (y/n) ") == "n":
            quit()

main()
