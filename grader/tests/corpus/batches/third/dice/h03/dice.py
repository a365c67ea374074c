# Sumo dice: East and West push to the edge without stepping out.
# Kakuu Jiro
import random

PIPS = {1: "   | o |   ", 2: "o  |   |  o", 3: "o  | o |  o",
        4: "o o|   |o o", 5: "o o| o |o o", 6: "o o|o o|o o"}


def get_yes_or_no(prompt):
    """Ask prompt until y or n, and return it."""
    kotae = input(prompt)
    if kotae == "y" or kotae == "n":
        return kotae
    print("Sumimasen, please enter only y or n (>_<)")
    return get_yes_or_no(prompt)


def get_value_between(msg, low, hi):
    """Show msg and return an int from low to hi."""
    print(msg)
    kazu = int(input(f"{low}〜{hi}: "))
    while kazu not in range(low, hi + 1):
        kazu = int(input(f"Dame! {low}〜{hi}: "))
    return kazu


def roll(score, opp, target):
    """Show the ring; return the die, or 0 for no push."""
    print(f"自分{score} 相手{opp} 目標{target}")
    if get_yes_or_no("Push? (y/n) ") == "n":
        return 0
    saikoro = random.choice(list(PIPS))
    for line in PIPS[saikoro].split("|"):
        print("  [" + line + "]")
    print(f"出目は{saikoro}!")
    return saikoro


def play_game(target):
    """One bout with the edge at target."""
    names, steps = ["East", "West"], [0, 0]
    while steps != [target, target]:
        for me in (0, 1):
            print(f"<< {names[me]} >>")
            steps[me] += roll(steps[me], steps[1 - me], target)
            print(names[me], "stands at", steps[me])
            if steps[me] > target:
                print(f"Out of the ring! Victory to {names[1 - me]}!")
                return
    print("Hikiwake - neither wrestler wins.")


def main():
    more = "y"
    while more == "y":
        edge = get_value_between("Size of the ring?", 7, 21)
        play_game(edge)
        more = get_yes_or_no("Mou ichiban? (y/n) ")


if __name__ == "__main__":
    main()
