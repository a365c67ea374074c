#################################################
# PANCAKE STACK                                 #
# Two cooks roll a die to pile up pancakes.     #
# Stack past the target and it topples.         #
# Odalys Thornquist                             #
#################################################
from random import sample
from time import sleep


def divider():
    print("~" * 45)


def get_yes_or_no(prompt):
    # Takes the question (prompt), hands back "y" or "n".
    order = input(prompt + " ").lower()
    while order != "y" and order != "n":
        print("Not on the menu. Please enter only y or n.")
        order = input(prompt + " ").lower()
    return order


def get_value_between(msg, low, hi):
    # Takes a message and limits, hands back an int inside the limits.
    divider()
    print(msg)
    height = int(input("Anything from %s up to %s: " % (low, hi)))
    while height < low or height > hi:
        height = int(input("Sorry chef, %s up to %s: " % (low, hi)))
    return height


def roll(score, opp, target):
    # Takes both stacks and the target, hands back the pancakes added.
    print("Your stack .....", score)
    print("Other stack ....", opp)
    print("Target .........", target)
    if get_yes_or_no("Roll for more pancakes? (y/n)") == "y":
        sleep(0.1)
        cakes = sample(range(1, 7), 1)[0]
        print("Flip! You rolled", cakes, "(_)" * cakes)
        return cakes
    return 0


def play_game(target):
    # Takes the target and runs one cook-off.
    stack1 = 0
    stack2 = 0
    while True:
        divider()
        print("Player 1 at the griddle")
        stack1 += roll(stack1, stack2, target)
        print("Player 1 stack:", stack1)
        if stack1 > target:
            print("Splat! WINNER: Player 2")
            return
        if stack1 == target and stack2 == target:
            print("Matching stacks, a draw!")
            return
        divider()
        print("Player 2 at the griddle")
        stack2 += roll(stack2, stack1, target)
        print("Player 2 stack:", stack2)
        if stack2 > target:
            print("Splat! WINNER: Player 1")
            return
        if stack1 == target and stack2 == target:
            print("Matching stacks, a draw!")
            return


def main():
    print("Welcome to PANCAKE STACK")
    hungry = "y"
    while hungry == "y":
        play_game(get_value_between("How tall is the target stack?", 7, 21))
        hungry = get_yes_or_no("Still hungry for another game? (y/n)")
    print("Kitchen's closed.")


main()
