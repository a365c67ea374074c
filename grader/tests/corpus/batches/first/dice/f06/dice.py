"""
Lab 4. A dice duel in which going past the target loses.
Gulliver Fakenham
"""
from random import randrange


def main():
    playing = "y"
    while playing == "y":
        goal = get_value_between(msg="Choose the target.", low=7, hi=21)
        play_game(target=goal)
        playing = get_yes_or_no(prompt="Fancy another (y/n)? ")
    print("Cheerio.")


def get_yes_or_no(prompt):
    """Put prompt to the user; return 'y' or 'n'."""
    print(prompt, end="")
    said = input()
    while said != "y" and said != "n":
        print("Please enter only y or n")
        print(prompt, end="")
        said = input()
    return said


def get_value_between(msg, low, hi):
    """Print msg; return a whole number from low to hi."""
    print(msg)
    while True:
        said = int(input("From {} to {}: ".format(low, hi)))
        if said < low:
            print("Too small.")
        elif said > hi:
            print("Too large.")
        else:
            return said


def roll(score, opp, target):
    """Report score, opp and target; return the throw, or 0."""
    print("Target {}. You are on {}, they are on {}.".format(
        target, score, opp))
    if get_yes_or_no("Throw (y/n)? ") == "y":
        throw = randrange(1, 6)
        print("The die shows {}.".format(throw))
        return throw
    print("You stick.")
    return 0


def play_game(target):
    """Run a game to target; returns None."""
    first, second = 0, 0
    while True:
        print("Player One to play.")
        first += roll(first, second, target)
        print("Player One is on", first)
        if first > target:
            return print("Bust! Player Two has won.")
        print("Player Two to play.")
        second += roll(second, first, target)
        print("Player Two is on", second)
        if second > target:
            return print("Bust! Player One has won.")
        if (first, second) == (target, target):
            return print("Match drawn.")


if __name__ == "__main__":
    main()
