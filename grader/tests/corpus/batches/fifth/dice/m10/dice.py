# Lab 4 dice game. Players roll to approach a target. Ines Imaginary

import random


def get_yes_or_no(prompt):
    """Return "y" or "n" as the answer to prompt."""
    answer = input(prompt)
    while answer not in ("y", "n"):
        print("Please enter only y or n")
        answer = input(prompt)
    return answer


def get_value_between(msg, low, hi):
    """Show msg and return a number in low..hi."""
    print(msg)
    while True:
        value = int(input(f"Enter a number between {low} and {hi}: "))
        if value in range(low, hi + 1):
            break
        print("Invalid choice.")
    return value


def roll(score, opp, target):
    """Offer a roll and return it, or 0."""
    print(f"Your score is {score}; your opponent's score is {opp}; the target is {target}")
    result = 0
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        result = random.randint(1, 6)
        print("You rolled", result)
    return result


def play_game(target):
    """Play one game to target."""
    first, second = 0, 0
    while True:
        print("-- Player 1 --")
        first += roll(first, second, target)
        print("Player 1 score:", first)
        if first > target:
            print("Player 2 won the game.")
            return
        print("-- Player 2 --")
        second += roll(second, first, target)
        print("Player 2 score:", second)
        if second > target:
            print("Player 1 won the game.")
            return
        if first and second == target:
            print("The game is a draw.")
            return


def main():
    while True:
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        if get_yes_or_no("Would you like to play again (y/n)? ") == "n":
            break


main()
