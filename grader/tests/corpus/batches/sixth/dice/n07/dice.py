"""
Two players take turns rolling a die. Going over the target loses.

Author: Farah Samplesworth
"""
import random

MIN_TARGET = 7
MAX_TARGET = 21
SIDES = 6


def main():
    done = False
    while not done:
        target = get_value_between("What is the target value?",
                                   MIN_TARGET, MAX_TARGET)
        play_game(target)
        if get_yes_or_no("Do you want to play again (y/n)? ") == "n":
            done = True
    print("Thanks for playing!")


def get_yes_or_no(prompt):
    """Asks the prompt until it gets y or n, and returns that letter."""
    response = input(prompt)
    while not (response == "y" or response == "n"):
        print("Please enter only 'y' or 'n'.")
        response = input(prompt)
    return response


def get_value_between(msg, low, hi):
    """Shows msg and returns the first entry between low and hi."""
    print(msg)
    while True:
        entry = int(input("Enter a number between {} and {}: ".format(low, hi)))
        if low <= entry <= hi:
            return entry
        print("Invalid choice.")


def roll(score, opp, target):
    """Shows the three values and returns a die roll, or 0 on a pass."""
    print("Your score is {}; your opponent's score is {}; the target is {}"
          .format(score, opp, target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        die = random.randint(1, SIDES)
        print("You rolled {}".format(die))
        return die
    return 0


def take_turn(name, score, opp, target):
    """Runs the named player's turn and returns their new score."""
    print("\nIt is " + name + "'s turn.")
    score += roll(score, opp, target)
    print(name, "has", score, "points.")
    return score


def play_game(target):
    """Plays until someone exceeds target or both match it."""
    first = second = 0
    result = ""
    while result == "":
        first = take_turn("Player 1", first, second, target)
        if first > target:
            result = "Player 1 exceeded the target, so Player 2 wins."
        else:
            second = take_turn("Player 2", second, first, target)
            if second > target:
                result = "Player 2 exceeded the target, so Player 1 wins."
            elif first == target and second == target:
                result = "Both players reached the target. It is a draw."
    print(result)


if __name__ == "__main__":
    main()
