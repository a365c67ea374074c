# Two balloonists pump air and try not to pop. By Monty Golfake.
from random import randint


def get_yes_or_no(prompt):
    # returns y or n, the answer to prompt
    while (word := input(prompt)) not in ["y", "n"]:
        print("Please enter only y or n")
    return word


def get_value_between(msg, low, hi):
    # shows msg, returns a number from low to hi
    print(msg)
    size = low - 1
    while size < low or size > hi:
        size = int(input(f"🎈 {low}..{hi}: "))
    return size


def roll(score, opp, target):
    # offers one pump; returns the air added
    print(f"you {'o' * score} {score} / rival {opp} / limit {target}")
    air = 0
    if get_yes_or_no("Pump? (y/n) ") == "y":
        air = randint(1, 6)
        print("Pfff...", air)
    return air


def play_game(target):
    # one flight up to target
    red = blue = 0
    while True:
        print("RED balloon")
        red += roll(red, blue, target)
        print("Red holds", red)
        if red > target:
            print("POP! Blue floats off with the trophy.")
            return
        if red == target and blue == target:
            break
        print("BLUE balloon")
        blue += roll(blue, red, target)
        print("Blue holds", blue)
        if blue > target:
            print("POP! Red floats off with the trophy.")
            return
        if red == target and blue == target:
            break
    print("Side by side in the clouds: a dead heat.")


def main():
    while True:
        play_game(get_value_between("How much air fits?", 7, 21))
        if get_yes_or_no("Fresh balloons? (y/n) ") == "n":
            break


main()
