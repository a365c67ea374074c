# Lucky Bones Casino: a push-your-luck dice duel for two.
# Written by Fenwick Adeyara
import random
import time

FACES = {1: "⚀", 2: "⚁", 3: "⚂", 4: "⚃", 5: "⚄", 6: "⚅"}


def get_yes_or_no(prompt):
    """prompt: question text. Returns 'y' or 'n' (capitals are okay)."""
    while True:
        bet = input("♦ " + prompt).strip().lower()
        if bet in ("y", "n"):
            return bet
        print("  Dealer says: please enter only y or n!")


def get_value_between(msg, low, hi):
    """Shows msg and returns a whole number in the range low..hi."""
    print("♦", msg)
    while True:
        try:
            amount = int(input(f"  [{low}-{hi}] > "))
        except ValueError:
            print("  Digits only at this table.")
            continue
        if low <= amount <= hi:
            return amount
        print("  The house does not allow that.")


def roll(score, opp, target):
    """Shows score, opp and target; returns the throw, 0 for a stand."""
    print(f"| YOU {score:>2} | RIVAL {opp:>2} | LIMIT {target:>2} |")
    if get_yes_or_no("Throw the bone? (y/n) ") == "n":
        print("You stand pat.")
        return 0
    print("rattle rattle...")
    time.sleep(0.2)
    pips = random.choice(list(FACES))
    print(f"{FACES[pips]}  It lands on {pips}!")
    return pips


def play_game(target):
    """Plays a duel with target as the limit and prints the result."""
    totals = [0, 0]
    seat = 0
    while True:
        print(f"\n♠♠♠ PLAYER {seat + 1} ♠♠♠")
        totals[seat] += roll(totals[seat], totals[1 - seat], target)
        print("Running total:", totals[seat])
        if totals[seat] > target:
            print(f"BUST! Player {seat + 1} is out, Player {2 - seat} wins.")
            return
        # a tie only counts once the second seat has had its go
        if seat == 1 and totals == [target, target]:
            print("Dead heat - the game is a tie.")
            return
        seat = 1 - seat


def main():
    print("=" * 40)
    print("LUCKY BONES CASINO".center(40))
    print("Go over and you lose. Both exact? A draw.")
    print("=" * 40)
    while True:
        play_game(get_value_between("Name the table limit.", 7, 21))
        if get_yes_or_no("Another hand? (y/n) ") == "n":
            break
    print("Cash out at the window.")


if __name__ == "__main__":
    main()
