# High Noon Dice, by Dusty Notreal. Two players try not to pass the target.
import random

NAMES = ("Sheriff", "Outlaw")


def get_yes_or_no(prompt):
    # Repeats prompt until it can return "y" or "n".
    while (reply := input(prompt)) not in ("y", "n"):
        print("Whoa there. Please enter only y or n, partner.")
    return reply


def get_value_between(msg, low, hi):
    # Shows msg, returns a whole number from low to hi.
    print(msg)
    while True:
        pick = int(input(f"No less than {low}, no more than {hi}: "))
        if low <= pick <= hi:
            return pick
        print("That dog won't hunt.")


def roll(score, opp, target):
    # Shows the standings, returns the throw or 0.
    print(f"You hold ${score}, the other fella ${opp}, house limit ${target}")
    if get_yes_or_no("Feelin' lucky? (y/n) ") == "y":
        bones = random.choice([1, 2, 3, 4, 5, 6])
        print(f"The bone clatters and lands on {bones}.")
        return bones
    print("You tip your hat and sit tight.")
    return 0


def play_game(target):
    # Runs one game to target. The Sheriff goes first.
    cash = [0, 0]
    while cash != [target, target]:
        for me in (0, 1):
            print(f"\n~ {NAMES[me]}, draw yer die ~")
            cash[me] += roll(cash[me], cash[1 - me], target)
            print(f"{NAMES[me]} now holds ${cash[me]}")
            if cash[me] > target:
                print(f"The {NAMES[me]} bites the dust.")
                print(f"The {NAMES[1 - me]} rides off with the pot!")
                return
    print("A standoff! Y'all split the pot, even-steven.")


def main():
    print("=== HIGH NOON DICE ===")
    while True:
        play_game(get_value_between("Set the house limit.", 7, 21))
        if get_yes_or_no("Belly up for another? (y/n) ") == "n":
            break
    print("Happy trails.")


if __name__ == "__main__":
    main()
