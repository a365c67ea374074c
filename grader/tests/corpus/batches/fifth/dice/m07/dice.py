"""
Dice game for CS21: roll toward a target but do not exceed it.
Author: Gus Hypothetical
"""
import random

def get_yes_or_no(prompt):
    """ Asks the prompt and returns only y or n """
    valid = False
    while not valid:
        response = input(prompt)
        valid = response == "y" or response == "n"
        if not valid:
            print("Please enter only y or n")
    return response

def get_value_between(msg, low, hi):
    """ Shows msg and returns an int between low and hi inclusive """
    print(msg)
    while True:
        num = int(input(f"Enter a number between {low} and {hi}: "))
        if num >= low and num <= hi:
            return num

def roll(score, opp, target):
    """ Shows the scores and returns the value rolled or 0 """
    print(f"Your score is {score}; your opponent's score is {opp}; ", end="")
    print(f"the target is {target}")
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        rolled = random.randint(1, 6)
        print(f"You rolled {rolled}")
        return rolled
    else:
        return 0

def play_game(target):
    """ Plays a game with the given target """
    p1 = 0
    p2 = 0
    while not (p1 == target and p2 == target):
        print("PLAYER 1")
        p1 = p1 + roll(p1, p2, target)
        print(f"Player 1's score is {p1}\n")
        if p1 > target:
            print("Player 1 went over, so Player 2 wins!")
            return
        print("PLAYER 2")
        p2 = p2 + roll(p2, p1, target)
        print(f"Player 2's score is {p2}\n")
        if p2 > target:
            print("Player 2 went over, so Player 1 wins!")
            return
    print("It's a draw!")

def main():
    target = get_value_between("What is the target value?", 7, 21)
    play_game(target)
    while get_yes_or_no("Do you want to play again (y/n)? ") == "y":
        play_game(target)
    print("Thanks for playing")

main()
