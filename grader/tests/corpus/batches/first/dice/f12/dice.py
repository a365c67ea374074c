# Author: Lula Pretendle
# Purpose: a two player game of rolling toward a target
import random

def get_yes_or_no(prompt):
    """
    prompt: (str) question
    returns: (str) y or n
    """
    choice = ""
    while choice == "":
        choice = input(prompt)
        if choice != "y" and choice != "n":
            print("Please enter only y or n")
            choice = ""
    return choice

def get_value_between(msg, low, hi):
    """
    Shows msg and returns a choice between low and hi
    """
    print(msg)
    choice = int(input(f"Enter a number between {low} and {hi}: "))
    if low <= choice <= hi:
        return choice
    return get_value_between(msg, low, hi)

def roll(score, opp, target):
    """
    Shows the scores, returns the rolled value or 0
    """
    print(f"Your score is {score}; your opponent's score is {opp};", end=" ")
    print(f"the target is {target}")
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        sides = [1, 2, 3, 4, 5, 6]
        random.shuffle(sides)
        print(f"You rolled {sides[0]}")
        return sides[0]
    return 0

def play_game(target):
    """
    Play the game to target until someone wins
    """
    p1_score = 0
    p2_score = 0
    while True:
        print("Player 1:")
        p1_score += roll(p1_score, p2_score, target)
        print(f"Score: {p1_score}")
        if p1_score > target:
            print("Player 2 won the game")
            return
        print("Player 2:")
        p2_score += roll(p1_score, p2_score, target)
        print(f"Score: {p2_score}")
        if p2_score > target:
            print("Player 1 won the game")
            return
        if p1_score == target and p2_score == target:
            print("Draw")
            return

def main():
    # print("You chose:", get_yes_or_no("Would you like to roll (y/n)? "))
    # print("Function returned", roll(5, 6, 10))
    done = False
    while not done:
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        done = get_yes_or_no("Play again (y/n)? ") == "n"

main()
