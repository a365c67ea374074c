"""
This program lets two players roll a die to get near a target value.
Yara Examplova, February 2025
"""

import random

LOWEST_TARGET = 7
HIGHEST_TARGET = 21


def main():
    answer = "y"
    while answer != "n":
        target = get_value_between(msg="What is the target value?",
                                   low=LOWEST_TARGET, hi=HIGHEST_TARGET)
        play_game(target)
        answer = get_yes_or_no("Would you like to play again (y/n)? ")


def get_yes_or_no(prompt):
    """Ask prompt (str) and return a valid answer, "y" or "n"."""
    while True:
        answer = input(prompt)
        if len(answer) == 1 and answer in "yn":
            return answer
        print('Please enter only "y" or "n"')


def get_value_between(msg, low, hi):
    """Display msg (str) and return an int between low and hi."""
    print(msg)
    value = None
    while value is None or not low <= value <= hi:
        print("Enter a number between", low, "and", hi, end=": ")
        value = int(input())
    return value


def roll(score, opp, target):
    """Display the three ints and return the roll, or 0 if declined."""
    print("The target is", target)
    print("You have", score, "and your opponent has", opp)
    if get_yes_or_no("Would you like to roll (y/n)? ") == "n":
        return 0
    face = random.choice(range(1, 7))
    print("You rolled", face)
    return face


def take_turn(name, score, opp, target):
    """Run the turn of name (str) and return their new score."""
    print()
    print(name + ", it is your turn.")
    score += roll(score, opp, target)
    print(name + ", your score is now", score)
    return score


def play_game(target):
    """Play a game to target (int) and display the result."""
    score_1 = score_2 = 0
    while (score_1, score_2) != (target, target):
        score_1 = take_turn("Player 1", score_1, score_2, target)
        if score_1 > target:
            print("Sorry, Player 1. Congratulations, Player 2!")
            return
        score_2 = take_turn("Player 2", score_2, score_1, target)
        if score_2 > target:
            print("Sorry, Player 2. Congratulations, Player 1!")
            return
    print("Both players reached the target, so neither player wins.")


main()
