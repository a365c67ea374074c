#!/usr/bin/env python3
"""
Two players roll toward a target. Keeps a tally over several games.
Author: Zephyrine Cogsworth
"""
from random import randint

BOLD, PLAIN = "\033[1;36m", "\033[0m"
tally = {"Player 1": 0, "Player 2": 0}


def get_yes_or_no(prompt: str) -> str:
    """Return 'y' or 'n', repeating prompt as needed."""
    choice = input(prompt).lower()
    while choice not in {"y", "n"}:
        print("Please enter only y or n")
        choice = input(prompt).lower()
    return choice


def get_value_between(msg: str, low: int, hi: int) -> int:
    """Print msg and return the user's number in [low, hi]."""
    print(msg)
    text = input(f"Enter a number in [{low}, {hi}]: ")
    while not low <= int(text) <= hi:
        text = input(f"No good. Enter a number in [{low}, {hi}]: ")
    return int(text)


def roll(score: int, opp: int, target: int) -> int:
    """Show the standings; return a roll, or 0 if declined."""
    print(f"Your score is {score}; your opponent's score is {opp}; "
          f"the target is {target}")
    print(f"(You are {target - score} away.)")
    if get_yes_or_no("Would you like to roll (y/n)? ") == "n":
        return 0
    face = randint(1, 6)
    print(f"🎲 You rolled {BOLD}{face}{PLAIN}")
    return face


def take_turn(name: str, score: int, opp: int, target: int) -> int:
    """Let the named player go once; return their new score."""
    print(f"\n{BOLD}{name}{PLAIN}")
    score += roll(score, opp, target)
    print(f"{name} ends the turn on {score}")
    return score


def crown(name: str) -> None:
    """Announce name as the winner and update the tally."""
    tally[name] += 1
    print(f"🏆 {name} wins!")


def play_game(target: int) -> None:
    """Play one game to target."""
    first = second = 0
    while (first, second) != (target, target):
        first = take_turn("Player 1", first, second, target)
        if first > target:
            return crown("Player 2")
        second = take_turn("Player 2", second, first, target)
        if second > target:
            return crown("Player 1")
    print("🤝 Draw!")


def main() -> None:
    while True:
        play_game(get_value_between("What is the target value?", 7, 21))
        print("Games won so far:", tally["Player 1"], "to", tally["Player 2"])
        if get_yes_or_no("Play again (y/n)? ") != "y":
            return


if __name__ == "__main__":
    main()
