# Balloon Pop! Pump with a die, but don't pass the limit. Mimi Makebelieve
import random

FACES = "⚀⚁⚂⚃⚄⚅"


def get_yes_or_no(prompt):
    """Keep asking prompt; return 'y' or 'n'."""
    while True:
        said = input(prompt).lower()
        if said == "y" or said == "n":
            return said
        print("🙈 Please enter only y or n 🙈")


def get_value_between(msg, low, hi):
    """Print msg; return an int within low..hi."""
    print("🎈", msg)
    size = int(input(f"({low} to {hi}) ➜ "))
    while size < low or size > hi:
        size = int(input(f"Nuh-uh! ({low} to {hi}) ➜ "))
    return size


def roll(score, opp, target):
    """Show both balloons and the limit; return the puffs added."""
    print(f"yours {score}/{target}   theirs {opp}/{target}")
    if get_yes_or_no("Pump it? y/n ➜ ") == "n":
        return 0
    puffs = random.randrange(6) + 1
    print(FACES[puffs - 1], puffs, "puffs!")
    return puffs


def play_game(target):
    """One game with balloons that hold target puffs."""
    pink = blue = 0
    while True:
        print("\n🩷 Player 1")
        pink += roll(pink, blue, target)
        print("o" * pink, pink)
        if pink > target:
            print("💥 POP! 🏆 ➜ Player 2")
            return
        print("\n💙 Player 2")
        blue += roll(blue, pink, target)
        print("o" * blue, blue)
        if blue > target:
            print("💥 POP! 🏆 ➜ Player 2")
            return
        if pink == target == blue:
            print("🤝 Two perfect balloons, it's a tie!")
            return


def main():
    keep_going = "y"
    while keep_going == "y":
        play_game(get_value_between("How big are the balloons?", 7, 21))
        keep_going = get_yes_or_no("Fresh balloons? y/n ➜ ")


main()
