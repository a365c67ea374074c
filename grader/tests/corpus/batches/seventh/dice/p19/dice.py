"""
This is a dice game. Each player may roll on their turn, and the first
one above the target loses.

Emeka Lindqvale
"""

import random

MIN_TARGET = 7
MAX_TARGET = 21
SIDES = 6


def get_yes_or_no(prompt):
    """
    Gets a one-letter decision.
    prompt (str): the question. Returns (str) y or n.
    """
    while True:
        decision = input(prompt)
        if decision in ["y", "n"]:
            return decision
        else:
            print("Please enter only y or n")


def get_value_between(msg, low, hi):
    """
    Gets a number inside two limits.
    msg (str): shown first. low, hi (int): limits. Returns (int) the number.
    """
    print(msg)
    request = "Choose between " + str(low) + " and " + str(hi) + ": "
    while True:
        selection = int(input(request))
        if not (selection < low or selection > hi):
            return selection


def roll(score, opp, target):
    """
    Handles the choice to roll.
    score, opp, target (int): game state. Returns (int) the roll or 0.
    """
    print("Your score is {}; the other player has {}; the target is {}"
          .format(score, opp, target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        outcome = random.randrange(1, SIDES + 1)
        print("You rolled {}".format(outcome))
        return outcome
    return 0


def play_game(target):
    """
    Plays one game, then prints who won.
    target (int): the score not to pass. Returns nothing.
    """
    scores = [0, 0]
    turns = 0
    while max(scores) <= target:
        current = turns % 2
        # current is 0 right after player 2 has moved
        if current == 0 and min(scores) == target:
            break
        print("Player {}'s turn".format(current + 1))
        scores[current] += roll(scores[current], scores[1 - current], target)
        print("New score: {}".format(scores[current]))
        turns += 1
    if scores[0] > target:
        print("Player 2 wins")
    elif scores[1] > target:
        print("Player 1 wins")
    else:
        print("It is a draw")
    print("Final: Player 1 {}, Player 2 {}".format(scores[0], scores[1]))


def main():
    wants_game = "y"
    while wants_game == "y":
        target = get_value_between("Decide on a target.",
                                   MIN_TARGET, MAX_TARGET)
        play_game(target)
        wants_game = get_yes_or_no("Start a new game (y/n)? ")


main()
