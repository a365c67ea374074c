"""Saloon dice for two named cowpokes. Calamity Nonesuch."""
import random

cowpokes = ["Sheriff", "Bandit"]


def get_yes_or_no(prompt):
    """Keep asking prompt; return y or n."""
    while True:
        reply = input(prompt).strip().lower()
        if reply in {"y", "n"}:
            return reply
        print("Whoa there. Please enter only 'y' or 'n', partner.")


def get_value_between(msg, low, hi):
    """Print msg; return a whole number within low and hi."""
    print(msg)
    while True:
        stake = int(input(f"No less'n {low}, no more'n {hi}: "))
        if low <= stake <= hi:
            return stake
        print("That dog won't hunt.")


def roll(score, opp, target):
    """Show the pots and return the throw (0 for a pass)."""
    print(f"Yer pot ${score}, their pot ${opp}, house limit ${target}")
    if get_yes_or_no("Draw yer die? (y/n) ") == "y":
        bones = random.randrange(6) + 1
        print(f"The bone shows {bones}.")
        return bones
    return 0


def play_game(target):
    """Play one hand to target."""
    pots = [0, 0]
    turn = 0
    while True:
        seat = turn % 2
        print(f"{cowpokes[seat]}, yer up.")
        pots[seat] += roll(pots[seat], pots[1 - seat], target)
        print(f"{cowpokes[seat]} has ${pots[seat]}")
        if pots[seat] > target:
            print(f"{cowpokes[1 - seat]} beats {cowpokes[seat]}. Yeehaw!")
            return
        if seat == 1 and pots[0] == pots[1] == target:
            print("A standoff. Split the pot.")
            return
        turn += 1


def main():
    for seat in range(2):
        name = input(f"Who's in chair {seat + 1}? ")
        cowpokes[seat] = name or cowpokes[seat]
    while True:
        play_game(get_value_between("Set the house limit.", 7, 21))
        if get_yes_or_no("Stayin' in town fer another? (y/n) ") == "n":
            print("Happy trails.")
            return


main()
