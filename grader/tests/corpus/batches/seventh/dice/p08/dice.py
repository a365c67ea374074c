# ROCKET FUEL - fill your tank with dice rolls but don't overflow it!
# by Philippa Nakagawe
import random

BOLD = "\033[1m"
PLAIN = "\033[0m"


def get_yes_or_no(prompt):
    """Mission control asks prompt; the result is y or n."""
    signal = input(BOLD + prompt + PLAIN).lower()
    while signal not in ("y", "n"):
        print("🚫 Please enter only y or n")
        signal = input(BOLD + prompt + PLAIN).lower()
    return signal


def get_value_between(msg, low, hi):
    """Announces msg; the result is an int from low to hi."""
    print("📡 " + msg)
    size = int(input(f"Between {low} and {hi}, commander: "))
    while size > hi or size < low:
        print(f"Negative, {size} is not cleared.")
        size = int(input(f"Between {low} and {hi}, commander: "))
    return size


def roll(score, opp, target):
    """Reports the tanks (score, opp, target); the result is fuel added."""
    print(f"Your tank holds {score} units, the other rocket holds {opp} units, and the target is {target}.")
    if get_yes_or_no("Roll for more fuel (y/n)? ") == "y":
        sides = [1, 2, 3, 4, 5, 6]
        random.shuffle(sides)
        print(f"🎲 You rolled {sides[0]}")
        return sides[0]
    print("Valve closed.")
    return 0


def play_game(target):
    """Runs one launch where the tanks can hold target units."""
    tank = {"Player 1": 0, "Player 2": 0}
    while True:
        for pilot, other in (("Player 1", "Player 2"), ("Player 2", "Player 1")):
            print("\n🚀 " + BOLD + pilot + PLAIN)
            tank[pilot] += roll(tank[pilot], tank[other], target)
            print(pilot, "now has", tank[pilot])
            if tank[pilot] > target:
                print("💥 KABOOM! Victory goes to " + other + "!")
                return
        if set(tank.values()) == {target}:
            print("Two perfect tanks. It's a draw!")
            return


def main():
    print("*** ROCKET FUEL ***")
    capacity = get_value_between("How big are the tanks?", 7, 21)
    go = "y"
    while go == "y":
        play_game(capacity)
        go = get_yes_or_no("Launch again (y/n)? ")
    print("Over and out.")


main()
