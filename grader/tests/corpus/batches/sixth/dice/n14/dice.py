# Chili Cook-Off: two chefs add peppers by the die and must not overdo it.
# Recipe by Lupe Imaginaria
import random


def get_yes_or_no(prompt):
    """Ask prompt until the chef says y or n; return the order."""
    while True:
        order = input("🌶  " + prompt)
        if order in ["y", "n"]:
            return order
        print("Not on the menu, chef. Please enter only y or n")


def get_value_between(msg, low, hi):
    """Show msg and return a heat level between low and hi."""
    print(msg)
    heat = int(input(f"Mild is {low}, volcanic is {hi}. Your pick: "))
    while heat not in range(low, hi):
        heat = int(input(f"The judges insist on {low} to {hi}: "))
    return heat


def roll(score, opp, target):
    """Show both pots and the limit; return the peppers added."""
    print(f"[ your pot {score} ]  [ rival pot {opp} ]  [ limit {target} ]")
    peppers = 0
    if get_yes_or_no("Roll for more peppers? (y/n) ") == "y":
        peppers = random.randint(1, 6)
        print(f"Plop! In go {peppers} peppers.")
    return peppers


def play_game(target):
    """Cook until one pot passes target or both hit it."""
    pots = {"Chef 1": 0, "Chef 2": 0}
    while set(pots.values()) != {target}:
        for chef, rival in [("Chef 1", "Chef 2"), ("Chef 2", "Chef 1")]:
            print(f"\n{chef}, to the stove!")
            pots[chef] += roll(pots[chef], pots[rival], target)
            print(f"{chef}'s chili is at heat {pots[chef]}.")
            if pots[chef] > target:
                print(f"Too hot! 🔥 {rival} takes the blue ribbon!")
                return
    print("The judges can't split them. It's a tie!")


def main():
    print("Welcome to the county Chili Cook-Off!")
    hungry = "y"
    while hungry == "y":
        limit = get_value_between("How much heat can the judges take?", 7, 21)
        play_game(limit)
        hungry = get_yes_or_no("Room for seconds? (y/n) ")


main()
