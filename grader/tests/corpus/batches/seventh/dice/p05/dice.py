"""Cliff Walk: two hikers roll a die to step toward a cliff edge.
Whoever steps past the edge loses.  (Imogen Sarrazine)"""

import random


def trail(position, target):
    """Return a little picture of a hiker at position, edge at target."""
    return "." * position + "@" + "_" * max(0, target - position) + "|"


def get_yes_or_no(prompt):
    """Keep putting prompt to the user; give back y or n."""
    said = None
    while said not in {"y", "n"}:
        if said is not None:
            print("(Please enter only 'y' or 'n'.)")
        said = input(prompt)
    return said


def get_value_between(msg, low, hi):
    """Display msg; give back an int no less than low, no more than hi."""
    print("-- " + msg + " --")
    while True:
        typed = input("At least {}, at most {}: ".format(low, hi))
        if typed.lstrip("-").isdigit() and int(typed) in range(low, hi + 1):
            return int(typed)
        print("That won't work, try once more.")


def roll(score, opp, target):
    """Draw both hikers (score, opp) and the target; give back steps."""
    print("  you   ", trail(score, target), score)
    print("  rival ", trail(opp, target), opp)
    print("  the edge is at", target)
    steps = 0
    if get_yes_or_no("Roll and walk on? [y/n] ") == "y":
        steps = int(random.random() * 6) + 1
        print("The die shows", steps)
    return steps


def play_game(target):
    """One walk with the edge at target. Nothing is returned."""
    one = two = 0
    lap = 0
    while True:
        lap += 1
        print("\n######## Round", lap, "########")
        print("Player One, you're up.")
        one += roll(one, two, target)
        print("Player One stands at", one)
        if one > target:
            print("Aaaaah! Player One falls off and loses.")
            return
        print("Player Two, you're up.")
        two += roll(two, one, target)
        print("Player Two stands at", two)
        if two > target:
            print("Aaaaah! Player Two falls off and loses.")
            return
        if one == two == target:
            print("Both on the very edge. Nobody wins: it's a draw.")
            return


def main():
    print("/\\/\\/\\  CLIFF WALK  /\\/\\/\\")
    input("Hit Enter to lace up your boots. ")
    hiking = "y"
    while hiking == "y":
        edge = get_value_between("How far away is the edge?", 7, 21)
        play_game(edge)
        hiking = get_yes_or_no("Hike again? [y/n] ")


main()
