"""
This program plays a dice game between two people.
Nadia Standin, February 2025
"""
import random

def get_yes_or_no(prompt):
    """Asks the prompt and only returns once the user types y or n."""
    typed = input(prompt)
    while typed != "n" and typed != "y":
        print("Please enter only y or n")
        typed = input(prompt)
    return typed

def get_value_between(msg, low, hi):
    """Shows msg and returns the user's number between low and hi."""
    print(msg)
    valid = False
    while not valid:
        typed = int(input("Enter a number between %i and %i: " % (low, hi)))
        valid = typed >= low and typed <= hi
    return typed

def roll(score, opp, target):
    """Shows the scores and target. Returns the roll or 0."""
    print("Your score is " + str(score) + "; your opponent's score is "
          + str(opp) + "; the target is " + str(target))
    if input("Would you like to roll (y/n)? ") == "y":
        amount = random.randrange(1, 7)
        print("You rolled " + str(amount))
        return amount
    return 0

def show_score(player, score):
    print("Player", player, "now has", score)
    print()

def play_game(target):
    """Plays the game to the target until someone wins."""
    p1_score = 0
    p2_score = 0
    while p1_score != target or p2_score != target:
        print("Player 1, it's your turn")
        p1_score += roll(p1_score, p2_score, target)
        show_score(1, p1_score)
        if p1_score > target:
            print("Player 2 is the winner!")
            return
        print("Player 2, it's your turn")
        p2_score += roll(p2_score, p1_score, target)
        show_score(2, p2_score)
        if p2_score > target:
            print("Player 1 is the winner!")
            return
    print("It's a draw!")

def main():
    repeat = "y"
    while repeat == "y":
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        repeat = get_yes_or_no("Would you like to play again (y/n)? ")

main()
