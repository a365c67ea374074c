"""Dice Night Live! A commentated race to a target, with a league table."""
import random

names = ["Player 1", "Player 2"]
trophies = [0, 0]


def get_yes_or_no(prompt):
    """Ask prompt until the call is y or n and return the call."""
    call = input(prompt + " [y/n] ")
    while call not in ("y", "n"):
        print("Whistle! Please enter only y or n")
        call = input(prompt + " [y/n] ")
    return call


def get_value_between(msg, low, hi):
    """Announce msg and return a number in the range low to hi."""
    print(msg)
    while True:
        pick = int(input(f"League rules allow {low}-{hi}: "))
        if pick in range(low, hi + 1):
            return pick
        print("Out of bounds!")


def roll(score, opp, target):
    """Read out the scores and target; return the throw or 0."""
    print(f"It's {score} plays {opp}, chasing {target} ({target - score} left)")
    if get_yes_or_no("Going for it?") == "n":
        print("Playing it safe, and the crowd boos.")
        return 0
    throw = random.randint(1, 6)
    print(random.choice(["What a throw!", "Off the table edge!"]),
          f"It's a {throw}!")
    return throw


def play_game(target):
    """Commentate one match to target and update the trophies."""
    board = [0, 0]
    while True:
        for side in range(2):
            print(f"\n{names[side]} steps up.")
            board[side] += roll(board[side], board[1 - side], target)
            print(f"SCOREBOARD  {names[0]} {board[0]} : {board[1]} {names[1]}")
            if board[side] > target:
                print(f"{names[side]} has overshot, handing the match to",
                      names[1 - side] + "!")
                trophies[1 - side] += 1
                return
        if min(board) == target:
            print("A dead heat! Honours are shared!")
            return


def main():
    print("*** DICE NIGHT LIVE with your host Jock Fictional ***")
    for side in range(2):
        names[side] = input(f"Name of player {side + 1}: ") or names[side]
    encore = "y"
    while encore == "y":
        play_game(get_value_between("What's tonight's target?", 7, 21))
        print("League table")
        for name, count in zip(names, trophies):
            print(f"  {name}: {count} wins")
        encore = get_yes_or_no("Fancy a rematch?")


main()
