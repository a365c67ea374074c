# dice.py
# Two players roll a six-sided die; going past the target loses the game.
# Lee Lorem-Ipsum

import random as rnd


# Purpose: ask a question. Parameter: prompt. Returns: "y" or "n".
def get_yes_or_no(prompt):
    entry = input(prompt + " ")
    while entry not in ("y", "n"):
        print("Please enter only y or n.")
        entry = input(prompt + " ")
    return entry


# Purpose: get a number. Parameters: msg, low, hi. Returns: the int.
def get_value_between(msg, low, hi):
    print(msg)
    while True:
        entry = int(input(f"Enter a number between {low} and {hi}: "))
        if entry < low:
            print(f"That is below {low}.")
        elif entry > hi:
            print(f"That is above {hi}.")
        else:
            return entry


# Purpose: one turn. Parameters: both scores, target. Returns: roll or 0.
def roll(score, opp, target):
    print(f"Your score is {score}; your opponent's score is {opp};",
          f"the target is {target}")
    wants_roll = get_yes_or_no("Would you like to roll (y/n)?") == "y"
    amount = rnd.randint(1, 6) if wants_roll else 0
    if wants_roll:
        print(f"You rolled {amount}")
    return amount


# Purpose: one game. Parameter: target. Returns: nothing.
def play_game(target):
    totals = [0, 0]
    while True:
        for index, name in enumerate(["Player One", "Player Two"]):
            print(f"\n{name}'s turn")
            totals[index] += roll(totals[index], totals[index - 1], target)
            print(f"{name} is at {totals[index]}")
            if totals[index] > target:
                print(f"{name}, you went over. Your opponent wins.")
                print(f"Final score: {totals[0]} to {totals[1]}")
                return
        if totals.count(target) == 2:
            print(f"Tied at {target}.")
            return


def main():
    while True:
        play_game(get_value_between("What is the target value?", 7, 21))
        if get_yes_or_no("Would you like to play again (y/n)?") == "n":
            return


main()
