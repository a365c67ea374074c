"""Don't Go Over! A push-your-luck dice game for two. (Ondine Marzipan)"""
import random

LOWEST, HIGHEST = 7, 21
PIPS = {1: ("   ", " o ", "   "), 2: ("o  ", "   ", "  o"),
        3: ("o  ", " o ", "  o"), 4: ("o o", "   ", "o o"),
        5: ("o o", " o ", "o o"), 6: ("o o", "o o", "o o")}


def get_yes_or_no(prompt):
    """Ask prompt (str) until the reply is y or n, and return it."""
    while (reply := input(prompt).strip().lower()) not in ("y", "n"):
        print("Please enter only y or n.")
    return reply


def get_value_between(msg, low, hi):
    """Show msg, then return an int from low to hi typed by the user."""
    print(msg)
    while True:
        try:
            value = int(input(f"Pick a number ({low}-{hi}): "))
        except ValueError:
            print("Whole numbers only.")
            continue
        if value in range(low, hi + 1):
            return value
        print(f"{value} is out of range.")


def draw_die(face):
    """Print a picture of face (int). Returns nothing."""
    print("+-----+")
    for row in PIPS[face]:
        print(f"| {row} |")
    print("+-----+")


def roll(score, opp, target):
    """Show score, opp and target; return a roll, or 0 for a pass."""
    print(f"You: {score} | Opponent: {opp} | Target: {target}")
    if get_yes_or_no("Roll the die? [y/n] ") == "n":
        print("You hold.")
        return 0
    face = random.choice(list(PIPS))
    draw_die(face)
    print(f"It's a {face}!")
    return face


def play_game(target):
    """Play one game up to target (int). Returns nothing."""
    scores = [0, 0]
    while scores != [target, target]:
        for me in (0, 1):
            other = 1 - me  # index of the opponent
            print(f"\n===== Player {me + 1} =====")
            scores[me] += roll(scores[me], scores[other], target)
            print(f"Scoreboard: P1 {scores[0]} - P2 {scores[1]}")
            if scores[me] > target:
                print(f"Bust! Player {other + 1} takes the game.")
                return
    print("Both players hit the target, so it's a tie.")


def main():
    print("DON'T GO OVER! Pass the target and your opponent wins.")
    while True:
        play_game(get_value_between("Choose a target.", LOWEST, HIGHEST))
        if get_yes_or_no("Rematch? [y/n] ") == "n":
            break
    print("Thanks for playing!")


if __name__ == "__main__":
    main()
