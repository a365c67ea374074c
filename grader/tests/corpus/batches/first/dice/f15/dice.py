# Arcade dice: two players, one target, don't bust. Zephyr Mockington
import random

BOLD = "\033[1;36m"
OFF = "\033[0m"


def get_yes_or_no(prompt):
    """Show prompt in color and return 'y' or 'n'."""
    while True:
        key = input(BOLD + prompt + OFF).lower()
        if key == "y" or key == "n":
            return key
        print("\033[31mPlease enter only y or n" + OFF)


def get_value_between(msg, low, hi):
    """Show msg in color and return an int from low to hi."""
    print(BOLD + msg + OFF)
    while True:
        text = input(f"<{low} to {hi}> ")
        if text.lstrip("-").isdigit() and low <= int(text) <= hi:
            return int(text)
        print("OUT OF RANGE")


def roll(score, opp, target):
    """Draw a table of score, opp, target; return the roll or 0."""
    print(f"{'YOU':>6}{'RIVAL':>8}{'TARGET':>8}")
    print(f"{score:>6}{opp:>8}{target:>8}")
    if get_yes_or_no("ROLL? Y/N ") == "n":
        print("HOLDING")
        return 0
    [face] = random.choices(range(1, 7))
    print(f"YOU ROLLED {BOLD}{face}{OFF}")
    return face


def play_game(target):
    """Run rounds until a bust or a draw at target. No return value."""
    left = right = rounds = 0
    while True:
        rounds += 1
        print(f"ROUND {rounds}\nPLAYER 1 UP")
        left += roll(left, right, target)
        print(f"P1 {left} : {right} P2")
        if left > target:
            print(f"{BOLD}PLAYER 2{OFF} WINS IN ROUND {rounds}")
            break
        print("PLAYER 2 UP")
        right += roll(right, left, target)
        print(f"P1 {left} : {right} P2")
        if right > target:
            print(f"{BOLD}PLAYER 1{OFF} WINS IN ROUND {rounds}")
            break
        if left == target == right:
            print("DRAW GAME")
            break
        input("PRESS ENTER FOR THE NEXT ROUND")


def main():
    print("\033[2J\033[H*** ARCADE DICE ***")
    coin = get_yes_or_no("READY? Y/N ")
    while coin == "y":
        play_game(get_value_between("SELECT TARGET", 7, 21))
        coin = get_yes_or_no("PLAY AGAIN? Y/N ")
    print("GAME OVER")


main()
