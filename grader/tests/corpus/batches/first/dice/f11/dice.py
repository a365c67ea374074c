##########################################
# Pirate dice: reach the mark, not past  #
# Captain Nobody Jones                   #
##########################################
import random
import time


def get_yes_or_no(prompt):
    """Ask prompt till we hear y or n, then return it."""
    word = input(prompt)
    while word not in ("y", "n"):
        print("Arr! Please enter only y or n, matey.")
        word = input(prompt)
    return word


def get_value_between(msg, low, hi):
    """Shout msg and return a number from low to hi."""
    print("~~ " + msg + " ~~")
    while True:
        coins = int(input(f"No less than {low}, no more than {hi}: "))
        if min(max(coins, low), hi) == coins:
            return coins


def tumble():
    """Show a little animation. No parameters, returns nothing."""
    for frame in range(3):
        print(random.choice("/|-*"), end=" ", flush=True)
        time.sleep(random.uniform(0.01, 0.03))
    print()


def roll(score, opp, target):
    """Show score, opp, target. Return the roll or 0."""
    print(f"Ye have {score}, yer foe has {opp}, the mark be {target}.")
    if get_yes_or_no("Cast the bones (y/n)? ") == "y":
        tumble()
        bones = random.randrange(6) + 1
        print(f"+---+\n| {bones} |\n+---+")
        return bones
    return 0


def play_game(target):
    """Play one game to target. Returns nothing."""
    print("If Player 1 goes over, Player 2 wins, and the other way round.")
    print("If both land on the mark it be a draw.")
    loot1 = loot2 = 0
    ending = ""
    while ending == "":
        print("Player 1, step up!")
        loot1 += roll(loot1, loot2, target)
        print("Yer loot:", loot1)
        if loot1 > target:
            ending = "Victory to Player 2!"
            continue
        print("Player 2, step up!")
        loot2 += roll(loot2, loot1, target)
        print("Yer loot:", loot2)
        if loot2 > target:
            ending = "Victory to Player 1!"
        elif loot1 + loot2 == 2 * target:
            ending = "It be a draw!"
    print(ending)


def main():
    play_game(get_value_between("Name the mark", 7, 21))
    if get_yes_or_no("Sail again (y/n)? ") == "y":
        main()


main()
