########################################
# Bones: a pirate dice game for two
# by Barnacle McSwab
########################################
import random
import time

def get_yes_or_no(prompt):
    """prompt: the question. Gives back y or n."""
    while 1:
        word = input(prompt)
        if word == "y":
            return "y"
        if word == "n":
            return "n"
        print("Arr! Please enter only y or n, matey")

def get_value_between(msg, low, hi):
    """Shows msg. Gives back a number from low to hi."""
    print(msg)
    while 1:
        coins = int(input(f"Name a number twixt {low} and {hi}: "))
        if coins >= low and coins <= hi:
            return coins
        print("That won't do.")

def roll(score, opp, target):
    """Shows score, opp, target. Gives back the roll (0 if none)."""
    print(f"Ye have {score} gold, yer foe has {opp}, the ship holds {target}.")
    if get_yes_or_no("Roll the bones (y/n)? ") == "n":
        print("Coward!")
        return 0
    print("Rolling...")
    time.sleep(0.2)
    bone = random.randint(1, 6)
    print(f"Ye rolled a {bone}!")
    return bone

def play_game(target):
    """One voyage with the given target. Gives back nothing."""
    gold = {1: 0, 2: 0}
    while 1:
        for pirate, foe in [(1, 2), (2, 1)]:
            print(f"~~~ Player {pirate} takes the helm ~~~")
            gold[pirate] += roll(gold[pirate], gold[foe], target)
            print(f"Player {pirate} now has {gold[pirate]} gold.")
            if gold[pirate] > target:
                print(f"Player {pirate} sinks! Player {foe} wins the loot!")
                return
        if gold[1] == gold[2] == target:
            print("'Tis a draw! Split the loot.")
            return

def main():
    print("Welcome to BONES. Take too much gold and ye sink.")
    input("Press Enter to set sail...")
    sailing = "y"
    while sailing == "y":
        hold = get_value_between("What be the target?", 7, 21)
        play_game(hold)
        sailing = get_yes_or_no("Play again (y/n)? ")

main()
