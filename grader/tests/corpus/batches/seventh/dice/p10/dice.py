"""
dice.py - players alternate rolling; passing the target loses the game.
Name: Thessaly Rookwood
"""

import random


def main():
    done = False
    while not done:
        target = get_value_between("Pick the target score.", low=7, hi=21)
        play_game(target)
        if get_yes_or_no("Would you like to play again (y/n)? ") == "n":
            done = True
    print("Thanks for playing")


def play_game(target):
    """
    Purpose: play a single game
    Parameters: target, the highest safe score
    Return: nothing
    """
    score_a, score_b = 0, 0
    result = ""
    while result == "":
        score_a = take_turn(1, score_a, score_b, target)
        if score_a > target:
            result = "Player 2 beats Player 1!"
            break
        score_b = take_turn(2, score_b, score_a, target)
        if score_b > target:
            result = "Player 1 beats Player 2!"
        elif score_a == target and score_b == target:
            result = "This game is a draw."
    print(result)


def take_turn(player, mine, theirs, target):
    """
    Purpose: let one player move
    Parameters: player number, the two scores, the target
    Return: that player's new score
    """
    print("It is Player %d's turn" % player)
    mine += roll(mine, theirs, target)
    print("Player %d's score is %d\n" % (player, mine))
    return mine


def roll(score, opp, target):
    """
    Purpose: show the standings and maybe roll
    Parameters: own score, opponent's score, target
    Return: the roll, 0 if skipped
    """
    print("Target is", target, "- you have", score, "against", opp)
    face = 0
    if get_yes_or_no("Roll the die (y/n)? ") == "y":
        face = random.randint(1, 6)
        print("You rolled", face)
    return face


def get_value_between(msg, low, hi):
    """
    Purpose: read a bounded integer
    Parameters: msg to print, low and hi bounds
    Return: the integer
    """
    print(msg)
    entry = int(input(f"Number ({low} to {hi}): "))
    while entry not in range(low, hi + 1):
        print("Invalid choice")
        entry = int(input(f"Number ({low} to {hi}): "))
    return entry


def get_yes_or_no(prompt):
    """
    Purpose: read a y/n answer
    Parameters: prompt to show
    Return: "y" or "n"
    """
    letter = input(prompt)
    while letter != "n" and letter != "y":
        print("Please enter only y or n")
        letter = input(prompt)
    return letter


if __name__ == "__main__":
    main()
