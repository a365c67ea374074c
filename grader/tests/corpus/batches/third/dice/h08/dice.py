"""Tea party dice: fill your cup but do not spill. Alice Unreal."""
import random


def get_yes_or_no(prompt):
    """Return the y or n given to prompt."""
    said = input(prompt)
    while said != "y" and said != "n":
        print("Curiouser and curiouser! Please enter only y or n.")
        said = input(prompt)
    return said


def get_value_between(msg, low, hi):
    """Show msg and return a number between low and hi."""
    print(msg)
    while True:
        spoons = int(input(f"From {low} to {hi} spoons: "))
        if low <= spoons <= hi:
            return spoons


def roll(score, opp, target):
    """Show the cups and return how much is poured."""
    print(f"Your cup {score}, their cup {opp}, the brim {target}")
    if get_yes_or_no("More tea? (y/n) ") == "n":
        return 0
    pour = random.randint(1, 6)
    print(f"The pot pours {pour} of its 6 spoons.")
    return pour


def play_game(target):
    """One party with cups of size target."""
    guests = ["Hatter", "Hare"]
    cups = [0, 0]
    while True:
        for seat, guest in enumerate(guests):
            print(f"~ The {guest} lifts the pot ~")
            cups[seat] += roll(cups[seat], cups[1 - seat], target)
            print(f"The {guest} has {cups[seat]}")
            if cups[seat] > target:
                best = guests[cups.index(max(cups))]
                print(f"Splash! The crown goes to the {best}! 👑")
                return
        if cups == [target, target]:
            print("Everybody has won, and all must have prizes!")
            return


def main():
    thirsty = "y"
    while thirsty == "y":
        play_game(get_value_between("How big are the cups?", 7, 21))
        thirsty = get_yes_or_no("Clean cups, move down? (y/n) ")


main()
