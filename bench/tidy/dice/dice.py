"""A dice game for two players, who must not go over a target.

Author: the grader project
Date: 2026-12-25
"""

import argparse
import random

from players import Player


def get_yes_or_no(prompt: str) -> str:
    """Ask a question until the answer is y or n.

    prompt: the question to show
    returns: "y" or "n"
    """
    answer = input(prompt)
    while answer not in ("y", "n"):
        print("Please enter only y or n")
        answer = input(prompt)
    return answer


def get_value_between(msg: str, low: int, hi: int) -> int:
    """Print a message, then ask for an integer until it is in range.

    msg: what to print before the first prompt
    low: the least value accepted
    hi: the greatest value accepted
    returns: the accepted value
    """
    print(msg)
    prompt = f"Enter a number between {low} and {hi}: "
    value = int(input(prompt))
    while value < low or value > hi:
        print("That number is out of range.")
        value = int(input(prompt))
    return value


def roll(score: int, opp: int, target: int) -> int:
    """Print how the game stands, offer a roll and print its result.

    score: the points of the player whose turn it is
    opp: the points of the other player
    target: the total that neither may go over
    returns: the face rolled, or 0 for a pass
    """
    scores = f"You have {score}, your opponent has {opp}"
    print(f"{scores} and the target is {target}.")
    if get_yes_or_no("Roll the die (y/n)? ") == "n":
        return 0
    face = random.randint(1, 6)
    print(f"You rolled {face}")
    return face


def play_game(target: int) -> None:
    """Play one game, printing each turn and the result.

    target: the total that neither player may go over
    returns: nothing
    """
    first, second = Player(1), Player(2)
    # A draw counts only once both players have had their turn.
    while not first.score == second.score == target:
        for player, other in ((first, second), (second, first)):
            print(f"Player {player.number}'s turn")
            player.score += roll(player.score, other.score, target)
            print(f"Player {player.number}'s score is {player.score}")
            if player.score > target:
                print(f"Player {other.number} wins!")
                return
    print("The game is a draw.")


def main() -> None:
    """Play games, each to a new target, for as long as the players like."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    again = "y"
    while again == "y":
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        again = get_yes_or_no("Play again (y/n)? ")


if __name__ == "__main__":
    main()
