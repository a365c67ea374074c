"""
Lab 4 dice game. Get near the target without passing it.
Author: Solveig Marchetty
"""

import random

def get_yes_or_no(prompt):
    """
    Repeats a question until it is answered properly.
    prompt: the question
    returns: "y" or "n"
    """
    answer = input(prompt)
    while answer not in ["y", "n"]:
        print("Please enter only y or n")
        answer = input(prompt)
    return answer

def get_value_between(msg, low, hi):
    """
    Reads a number in a range.
    msg: heading; low, hi: the ends of the range
    returns: the number
    """
    print(msg)
    while True:
        number = int(input(f"Pick from {low} to {hi}: "))
        if number >= low and number <= hi:
            return number
        print("Out of range.")

def roll(score, opp, target):
    """
    Offers the player a roll.
    score, opp: the two totals; target: the goal
    returns: the die, or 0
    """
    print(f"Score: {score}  Opponent: {opp}  Target: {target}")
    choice = get_yes_or_no("Do you want to roll (y/n)? ")
    if choice == "y":
        result = random.randrange(1, 6)
        print(f"You rolled a {result}")
    else:
        result = 0
    return result

def play_game(target):
    """
    Takes turns until the game is decided.
    target: the goal
    """
    first = 0
    second = 0
    while not (first == target and second == target):
        print("Player 1:")
        first = first + roll(first, second, target)
        print(f"Player 1 is at {first}")
        if first > target:
            print("The winner is Player 2")
            return
        print("Player 2:")
        second = second + roll(second, first, target)
        print(f"Player 2 is at {second}")
        if second > target:
            print("The winner is Player 1")
            return
    print("The game ends in a draw")

def main():
    playing = True
    while playing:
        goal = get_value_between("Set a target value.", 7, 21)
        play_game(goal)
        playing = get_yes_or_no("New game (y/n)? ") == "y"

main()
