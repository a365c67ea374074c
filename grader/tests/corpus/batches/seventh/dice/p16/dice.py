# Two-player dice game: stay at or under the target to avoid losing.
# Maribeth Calloran, February

from random import randint


def get_yes_or_no(prompt):
    """prompt (str) is asked until the answer is valid. Returns y or n."""
    user_answer = input(prompt)
    while not (user_answer == "y" or user_answer == "n"):
        print("Please enter only y or n")
        user_answer = input(prompt)
    return user_answer


def get_value_between(msg, low, hi):
    """Prints msg (str). Returns an int between low and hi (ints)."""
    print(msg)
    while True:
        user_value = int(input(f"Enter a number between {low} and {hi}: "))
        if low < user_value < hi:
            return user_value
        print("Try again.")


def roll(score, opp, target):
    """Prints the three ints and offers a roll. Returns the roll or 0."""
    print("You are on", score, "and your opponent is on", opp)
    print("The target is", target)
    rolled = 0
    if get_yes_or_no("Take a roll (y/n)? ") == "y":
        rolled = randint(1, 6)
        print("You rolled", rolled)
    return rolled


def play_game(target):
    """Plays one game to target (int) and prints the outcome."""
    one_points = 0
    two_points = 0
    while True:
        print("Turn: Player 1")
        one_points += roll(one_points, two_points, target)
        print("Player 1 points:", one_points)
        if one_points > target:
            print("Player 2 has won the game.")
            break
        print("Turn: Player 2")
        two_points += roll(two_points, one_points, target)
        print("Player 2 points:", two_points)
        if two_points > target:
            print("Player 1 has won the game.")
            break
        if one_points == target and two_points == target:
            print("Both hit the target, so it is a draw.")
            break


def main():
    another = "y"
    while another == "y":
        chosen = get_value_between("What is the target value?", 7, 21)
        play_game(chosen)
        another = get_yes_or_no("Another game (y/n)? ")


main()
