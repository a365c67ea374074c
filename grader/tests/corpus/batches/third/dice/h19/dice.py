# Haunted lift: two ghosts ride up, but not through the roof.
# Boo Imaginaire
import random


def get_yes_or_no(prompt):
    """Moans prompt and returns y or n."""
    moan = input(prompt)
    while moan not in ("y", "n"):
        print("Oooo... please enter only y or n... oooo")
        moan = input(prompt)
    return moan


def get_value_between(msg, low, hi):
    """Shows msg, returns a floor between low and hi."""
    print(msg)
    floor = int(input(f"Floors {low} to {hi}: "))
    if floor < low or floor > hi:
        print("That floor vanished long ago.")
        floor = int(input(f"Floors {low} to {hi}: "))
    return floor


def roll(score, opp, target):
    """Shows the floors, returns how far the lift rises."""
    print(f"👻 you: {score}   💀 them: {opp}   🏚 roof: {target}")
    if get_yes_or_no("Press the button? (y/n) ") == "n":
        return 0
    rise = random.randint(1, 6)
    print("Creeeak... up", rise)
    return rise


def play_game(target):
    """One haunting with the roof at target."""
    first = second = 0
    while True:
        print("Ghost #1 drifts in")
        first += roll(first, second, target)
        print("Ghost #1 is on floor", first)
        if first > target:
            print("R.I.P. Ghost #1. The house is Ghost #2's.")
            return
        print("Ghost #2 drifts in")
        second += roll(first, second, target)
        print("Ghost #2 is on floor", second)
        if second > target:
            print("R.I.P. Ghost #2. The house is Ghost #1's.")
            return
        if first == second == target:
            print("Deadlocked for eternity: a tie.")
            return


def main():
    night = "y"
    while night == "y":
        play_game(get_value_between("Where is the roof?", 7, 21))
        night = get_yes_or_no("Dare you stay another night? (y/n) ")


main()
