# Penny Makebelieve - two players roll toward a shared target
import random


def get_yes_or_no(prompt):
    """Return 'y' or 'n' in answer to prompt (str)."""
    replies = [input(prompt)]
    while replies[-1] not in ("y", "n"):
        print('Please enter only "y" or "n"')
        replies.append(input(prompt))
    return replies[-1]


def get_value_between(msg, low, hi):
    """Print msg (str); return an int between low and hi inclusive."""
    print(msg)
    print("Smallest:", low, " Largest:", hi)
    value = int(input("? "))
    while value < low or hi < value:
        print("Outside those limits.")
        value = int(input("? "))
    return value


def roll(score, opp, target):
    """Print score, opp and target (ints); return the die or 0."""
    print(f"You have {score} ({target - score} short of {target}).")
    print(f"Your opponent has {opp}.")
    wants = get_yes_or_no("Take a roll? y/n: ") == "y"
    die = random.randint(1, 6) if wants else 0
    if die:
        print(f"You rolled {die}, which makes {score + die}.")
    return die


def play_game(target):
    """Play one game to target (int); returns nothing."""
    points = {"1": 0, "2": 0}

    def busts(me, you):
        """Play me's turn against you; return True if me went over."""
        print("Player " + me + ", your turn.")
        points[me] += roll(points[me], points[you], target)
        print("Total:", points[me])
        if points[me] > target:
            print("Player " + me + " went bust and lost the game.")
        return points[me] > target

    while not (busts("1", "2") or busts("2", "1")):
        if all(total == target for total in points.values()):
            print("Both on target, so the game is tied.")
            break


def main():
    style = input("Choose a border: 1) stars 2) dashes: ")
    border = ("*" if style == "1" else "-") * 30
    while True:
        print(border)
        play_game(get_value_between("How high shall we go?", 7, 21))
        print(border)
        if get_yes_or_no("Start a new game? y/n: ") == "n":
            break


main()
