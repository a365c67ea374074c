"""
Description: Dice rolling game for two people
Author: Mortimer Crumpet
"""
import random

def get_yes_or_no(prompt):
    """
    Purpose: get y or n. Parameters: prompt. Return: the answer
    """
    reply = ""
    while reply != "y" and reply != "n":
        reply = input(prompt)
        if reply != "y" and reply != "n":
            print("Please enter only y or n")
    return reply

def get_value_between(msg, low, hi):
    """
    Purpose: get a number. Parameters: msg, low, hi. Return: the number
    """
    print(msg)
    done = False
    while done == False:
        value = int(input("Enter a number between %i and %i: " % (low, hi)))
        if value >= low and value <= hi:
            done = True
    return value

def roll(score, opp, target):
    """
    Purpose: one turn. Parameters: score, opp, target. Return: roll or 0
    """
    print("Your score is %i; your opponent's score is %i; the target is %i" \
        % (score, opp, target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        rolled = random.randrange(1, 7)
        print("You rolled %i" % rolled)
        return rolled
    return 0

def play_game(target):
    """
    Purpose: play a game. Parameters: target. Return: none
    """
    score = 0
    opp = 0
    while True:
        print("Player 1's turn:")
        score = score + roll(score, opp, target)
        print("Player 1's current score is %i" % score)
        if score > target:
            print("Player 2 has won the game")
            return
        print("Player 2's turn:")
        opp = opp + roll(score, opp, target)
        print("Player 2's current score is %i" % opp)
        if opp > target:
            print("Player 1 has won the game")
            return
        if score == target and opp == target:
            print("The game is a draw")
            return

def main():
    target = get_value_between("What is the target value?", 7, 21)
    play_game(target)
    while get_yes_or_no("Would you like to play again (y/n)? ") == "y":
        play_game(target)

main()
