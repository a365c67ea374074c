# Cauldron Duel: add drops by die roll, never pass the brim. Morgana Sham
import random
import time


def get_yes_or_no(prompt):
    """Put prompt to the wizard; gives back y or n."""
    word = input(prompt)
    while word != "y" and word != "n":
        print("The spirits are puzzled. Please enter only y or n.")
        word = input(prompt)
    return word


def get_value_between(msg, low, hi):
    """Speak msg; gives back a number from low to hi."""
    print("~*~ " + msg + " ~*~")
    while True:
        rune = int(input(f"Inscribe a number 'twixt {low} and {hi}: "))
        if not (rune < low or rune > hi):
            return rune
        print("The rune fizzles.")


def roll(score, opp, target):
    """Offer a cast of the die; gives back the drops or 0."""
    print(f"Thy cauldron holds {score} drops and boils over past {target}.")
    if get_yes_or_no("Dost thou cast the die (y/n)? ") == "y":
        time.sleep(0.2)
        drops = random.randint(1, 6)
        print(f"The die glows: {drops}!")
        return drops
    return 0


def play_game(target):
    """One duel between the two wizards, up to target."""
    wizards = ["Wizard I", "Wizard II"]
    mine = theirs = 0
    while True:
        print("\n" + wizards[0] + " approaches.")
        mine += roll(mine, theirs, target)
        print(wizards[0], "has", mine, "drops.")
        if mine > target:
            print(f"KABOOM! {wizards[0]} is bested by {wizards[1]}.")
            return
        if wizards[0] == "Wizard II" and mine == theirs == target:
            print("The magics are evenly matched. A stalemate!")
            return
        # hand over to the other wizard
        wizards.reverse()
        mine, theirs = theirs, mine


def main():
    while True:
        brim = get_value_between("How deep is the cauldron?", 7, 21)
        play_game(brim)
        if get_yes_or_no("Shall we turn back time (y/n)? ") != "y":
            print("Fare thee well.")
            return


main()
