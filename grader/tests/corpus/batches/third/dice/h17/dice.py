"""The court of dice: two parties approach a legal limit.
Filed by Judge Jane Roe-Doe."""
import random


def get_yes_or_no(prompt):
    """Examine the witness with prompt; return y or n."""
    while True:
        testimony = input(prompt)
        if testimony in ("y", "n"):
            return testimony
        print(f"Objection to {testimony!r}! Please enter only y or n.")


def get_value_between(msg, low, hi):
    """Read out msg; return an int within low and hi."""
    print(msg)
    while True:
        motion = int(input(f"Under Rule 12, from {low} to {hi}: "))
        if low <= motion <= hi:
            print("Sustained.")
            return motion
        print("Overruled.")


def roll(score, opp, target):
    """State the record; return the roll, or 0 if counsel rests."""
    print(f"You hold {score} exhibits, they {opp}; the limit is {target}.")
    if get_yes_or_no("Will counsel roll? (y/n) ") == "n":
        print("Counsel rests.")
        return 0
    exhibits = random.randint(1, 6)
    print(f"Let the record show a {exhibits}.")
    return exhibits


def play_game(target):
    """Hear one case with limit target, then print the transcript."""
    parties = ("Plaintiff", "Defendant")
    totals, record, verdict = [0, 0], [], None
    while verdict is None:
        side = len(record) % 2
        print(f"The {parties[side]} has the floor.")
        totals[side] += roll(totals[side], totals[1 - side], target)
        record.append(f"{parties[side]} at {totals[side]}")
        print(record[-1])
        if totals[side] > target:
            verdict = f"The court finds for the {parties[1 - side]}."
        elif side and totals == [target] * 2:
            verdict = "Hung jury. Neither side prevails."
    print(verdict)
    print("TRANSCRIPT")
    for number, entry in enumerate(record, 1):
        print(f"  ({number}) {entry}")


def main():
    appeal = "y"
    while appeal == "y":
        limit = get_value_between("All rise. State the limit.", 7, 21)
        play_game(limit)
        appeal = get_yes_or_no("Do you wish to appeal? (y/n) ")


main()
