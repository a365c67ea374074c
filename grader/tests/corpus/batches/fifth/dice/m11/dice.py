"""Dice Olympics: two athletes approach a target without overshooting.
Coach: Chuck Mockery
"""
import random

athletes = ["Player 1", "Player 2"]
golds = [0, 0]


def get_yes_or_no(prompt):
    """Ask prompt until the reply is y or n; return the reply."""
    reply = input(prompt)
    while reply not in ["y", "n"]:
        print("FALSE START. Please enter only y or n.")
        reply = input(prompt)
    return reply


def get_value_between(msg, low, hi):
    """Show msg; return an int from low to hi."""
    print(msg)
    while True:
        try:
            metres = int(input(f"Distance [{low}..{hi}]: "))
        except ValueError:
            continue
        if low <= metres <= hi:
            return metres
        print("The judges reject that distance.")


def roll(score, opp, target):
    """Show the positions; return a throw of the die or 0."""
    print("  YOU  RIVAL  LINE")
    print(f"{score:4}m{opp:6}m{target:5}m")
    if get_yes_or_no("Take a jump? [y/n] ") == "n":
        print("Resting.")
        return 0
    jump = random.randint(1, 6)
    print(f"+---+\n| {jump} |\n+---+")
    return jump


def podium(winner):
    """Announce winner (0 or 1) and record the medal."""
    golds[winner] += 1
    print("FOUL! Over the line!")
    print("  Gold:  ", athletes[winner])
    print("  Silver:", athletes[1 - winner])


def play_game(target):
    """Hold one event with the line at target."""
    spots = [0, 0]
    while True:
        for lane in range(2):
            print(f"\nUp next: {athletes[lane]}")
            spots[lane] += roll(spots[lane], spots[1 - lane], target)
            print(f"{athletes[lane]} stands at {spots[lane]}m")
            if spots[lane] > target:
                podium(1 - lane)
                return
        if min(spots) == target:
            print("Photo finish... it's a dead heat!")
            return


def main():
    print("THE DICE OLYMPICS")
    for lane in range(2):
        athletes[lane] = input(f"Athlete {lane + 1} name: ") or athletes[lane]
    more = "y"
    while more == "y":
        play_game(get_value_between("Where is the line?", 7, 21))
        print("Medals so far:", athletes[0], golds[0], "-", end=" ")
        print(golds[1], athletes[1])
        more = get_yes_or_no("Stay for the next event? [y/n] ")


main()
