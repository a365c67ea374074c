# Rufus Hypothetical
# a game where you roll dice to get near a number
import random

def get_yes_or_no(prompt):
    """ asks the prompt and returns y or n """
    response = input(prompt)
    if response != "y" and response != "n":
        print("Please enter only y or n")
        response = input(prompt)
    return response

def get_value_between(msg, low, hi):
    """ shows msg and returns a number between low and hi """
    print(msg)
    response = hi + 1
    while response > hi or response < low:
        print("Enter a number between", low, "and", hi, end=": ")
        response = int(input())
    return response

def roll(score, opp, target):
    """ shows scores and returns the roll """
    print("Your score is", score, "and your opponent has", opp)
    print("The target is", target)
    response = input("Would you like to roll (y/n)? ")
    if response == "y":
        dice = random.randint(1, 6)
        print("You rolled", dice)
        return dice
    return 0

def play_game(target):
    """ plays the game to the target """
    total1 = 0
    total2 = 0
    while total1 <= target and total2 <= target:
        print("Player 1 turn")
        total1 = total1 + roll(total1, total2, target)
        print("Player 1 total is", total1)
        if total1 <= target:
            print("Player 2 turn")
            total2 = total2 + roll(total2, total1, target)
            print("Player 2 total is", total2)
        if total1 == target and total2 == target:
            print("It is a draw")
            return
    if total1 > target:
        print("Player 2 is the winner")
    else:
        print("Player 1 is the winner")

def main():
    keepGoing = "y"
    while keepGoing == "y":
        number = get_value_between("What is the target value?", 7, 21)
        play_game(number)
        keepGoing = get_yes_or_no("Keep playing (y/n)? ")

main()
