"""
Plays a die-rolling game between two people at the same keyboard.
Ravindra Eastwicke
"""
import random


def get_yes_or_no(prompt):
    """Return the user's y or n answer to the string prompt."""
    valid = False
    while not valid:
        text = input(prompt)
        valid = text in ("y", "n")
        if not valid:
            print("Please enter only y or n")
    return text


def get_value_between(msg, low, hi):
    """Show msg and return an integer from low through hi."""
    print(msg)
    ask = f"Type a number between {low} and {hi}: "
    picked = int(input(ask))
    while picked < low or picked > hi:
        print("That number is not allowed.")
        picked = int(input(ask))
    return picked


def roll(score, opp, target):
    """Show score, opp and target, and return the points for this turn."""
    print(f"Your score: {score}, opponent's score: {opp}, target: {target}")
    wants_roll = get_yes_or_no("Roll this turn (y/n)? ")
    if wants_roll == "y":
        points = random.randint(1, 6)
        print(f"You rolled {points}")
        return points
    else:
        return 0


def play_game(target):
    """Alternate turns until somebody passes target or both reach it."""
    p1_score = 0
    p2_score = 0
    while True:
        print("Player 1")
        p1_score += roll(p1_score, p2_score, target)
        print(f"Player 1 now has {p1_score}")
        if p1_score > target:
            print("Player 2 is the winner")
            return

        print("Player 2")
        p2_score += roll(p1_score, p2_score, target)
        print(f"Player 2 now has {p2_score}")
        if p2_score > target:
            print("Player 1 is the winner")
            return

        if p1_score == target and p2_score == target:
            print("The game is a draw")
            return


def main():
    while True:
        target = get_value_between("Target for this game?", 7, 21)
        play_game(target)
        if get_yes_or_no("Keep playing (y/n)? ") == "n":
            return


main()
