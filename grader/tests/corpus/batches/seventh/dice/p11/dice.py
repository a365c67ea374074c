'''
Dice Duel Deluxe. Two named players roll toward a target, with drawn dice.
Cormac Villalonde
'''
import random

names = ["Player 1", "Player 2"]
PIPS = [("   ", " o ", "   "), ("o  ", "   ", "  o"), ("o  ", " o ", "  o"),
        ("o o", "   ", "o o"), ("o o", " o ", "o o"), ("o o", "o o", "o o")]


def show_die(value):
    '''Prints a picture of the die face for value.'''
    print("+-----+")
    for row in PIPS[value - 1]:
        print("| " + row + " |")
    print("+-----+  that's a", value)


def get_yes_or_no(prompt):
    '''Asks prompt over and over until we get y or n, and returns it.'''
    while True:
        key = input(prompt).strip()
        if key == "y" or key == "n":
            break
        print("Oops! Please enter only y or n.")
    return key


def get_value_between(msg, low, hi):
    '''Prints msg and returns the user's number, low to hi inclusive.'''
    print(msg)
    while True:
        raw = input("(min " + str(low) + ", max " + str(hi) + ") --> ")
        if raw.isnumeric() and low <= int(raw) <= hi:
            return int(raw)
        print("Oops! Not in the range.")


def roll(score, opp, target):
    '''Prints score, opp, target. Returns a die roll or 0 on a pass.'''
    print("You:", score, "| Foe:", opp, "| Target:", target,
          "| Room left:", target - score)
    if get_yes_or_no("Feeling lucky? (y/n) ") != "y":
        return 0
    value = random.randint(1, 6)
    show_die(value)
    return value


def play_game(target):
    '''Plays one duel to target and announces how it ended.'''
    left = right = 0
    while True:
        print("\n>>>", names[0], "<<<")
        left += roll(left, right, target)
        print(names[0], "has", left, "points")
        if left > target:
            print("Too far! Congratulations,", names[1] + ", you win!")
            return
        print("\n>>>", names[1], "<<<")
        right += roll(right, left, target)
        print(names[1], "has", right, "points")
        if right > target:
            print("Too far! Congratulations,", names[0] + ", you win!")
            return
        if left == target == right:
            print("Wow, a draw!")
            return


def main():
    print("..:: DICE DUEL DELUXE ::..")
    for spot in range(2):
        names[spot] = input("Name for " + names[spot] + ": ") or names[spot]
    duels = 0
    while duels == 0 or get_yes_or_no("Rematch? (y/n) ") == "y":
        duels += 1
        play_game(get_value_between("What shall the target be?", 7, 21))
    print("Duels fought:", duels)


main()
