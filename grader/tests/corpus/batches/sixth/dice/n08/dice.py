"""The Royal Dice Joust: two knights ride for a target score."""
# by Sir Gawain of Nowhere
import random

KNIGHTS = ("Red Knight", "Blue Knight")


def get_yes_or_no(prompt):
    """Put prompt to the knight until y or n is given; return it."""
    oath = input(prompt).lower()
    while oath not in ("y", "n"):
        print("The herald frowns: please enter only y or n!")
        oath = input(prompt).lower()
    return oath


def get_value_between(msg, low, hi):
    """Proclaim msg and return a number from low to hi."""
    print(f"~ {msg} ~")
    while True:
        decree = input(f"No fewer than {low}, no more than {hi}: ")
        try:
            if low <= int(decree) <= hi:
                return int(decree)
        except ValueError:
            pass
        print("The King forbids it.")


def roll(score, opp, target):
    """Show score, opp and target; return the die cast, or 0."""
    print(f"Thou hast {score}, thy foe {opp}, and the mark is {target}.")
    if get_yes_or_no("Dost thou cast the die (y/n)? ") == "n":
        return 0
    face = random.choice(range(1, 7))
    print(f"  .---.\n  | {face} |\n  '---'")
    return face


def show_results(points, verdicts):
    """Print each knight's points and verdict in a table."""
    print("=" * 32)
    for knight, total, verdict in zip(KNIGHTS, points, verdicts):
        print(f"{knight:<14}{total:>4}    {verdict}")
    print("=" * 32)


def play_game(target):
    """Joust to target and show the results."""
    points = [0, 0]
    rider = 0
    while True:
        print(f"\n>> The {KNIGHTS[rider]} rides!")
        points[rider] += roll(points[rider], points[1 - rider], target)
        print(f"The {KNIGHTS[rider]} stands at {points[rider]}.")
        if points[rider] > target:
            verdicts = ["WINNER", "WINNER"]
            verdicts[rider] = "BUST"
            return show_results(points, verdicts)
        # a draw only counts once the second knight has ridden
        if rider == 1 and points == [target, target]:
            return show_results(points, ["DRAW", "DRAW"])
        rider = 1 - rider


def main():
    print("Hear ye! The Red Knight rides first, the Blue Knight second.")
    while True:
        play_game(get_value_between("Name the mark", 7, 21))
        if get_yes_or_no("Shall the trumpets sound anew (y/n)? ") != "y":
            return


main()
