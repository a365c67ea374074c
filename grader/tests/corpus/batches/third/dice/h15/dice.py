"""Pass-the-laptop dice: stack pancakes near the target, never over.
Sanne Nepnaam"""
import random


def get_yes_or_no(prompt):
    """Ask prompt until the answer is y or n; return it."""
    for antwoord in iter(lambda: input(prompt), None):
        if antwoord in ("y", "n"):
            return antwoord
        print("Nee hoor. Please enter only y or n")


def get_value_between(msg, low, hi):
    """Show msg; return an int from low through hi."""
    print(msg.center(40, "~"))
    while True:
        hoogte = int(input(f"{low} t/m {hi}: "))
        if low <= hoogte <= hi:
            return hoogte


def roll(score, opp, target):
    """Show the stacks; return the pancakes added."""
    print(f"Your stack {score}/{target}, other stack {opp}/{target}")
    if get_yes_or_no("Flip more? (y/n) ") == "n":
        return 0
    batch = random.sample(range(1, 7), 1)[0]
    print("🥞" * batch, f"+{batch}")
    return batch


def play_game(target):
    """One breakfast with ceiling target."""
    stacks = [0, 0]
    cooks = ["1st player", "2nd player"]
    while stacks.count(target) < 2:
        for cook in range(2):
            input(f"Pass the laptop to the {cooks[cook]}, press Enter ")
            stacks[cook] += roll(stacks[cook], stacks[cook - 1], target)
            print("Stack is now", stacks[cook])
            if stacks[cook] > target:
                print(f"It topples! The {cooks[cook]} loses and washes up.")
                return
    print("No winner, no loser: you share the syrup.")


def main():
    hungry = "y"
    while hungry == "y":
        play_game(get_value_between("How high is the ceiling?", 7, 21))
        hungry = get_yes_or_no("Still hungry? (y/n) ")


main()
