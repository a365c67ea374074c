# Balloon Pump: two players pump by rolling a die and try not to burst.
# By Bibi Fairytale
from random import choice


def get_yes_or_no(prompt):
    """Repeat prompt until the reply is y or n; return the reply."""
    while True:
        reply = input(prompt).strip().lower()
        if reply in ("y", "n"):
            return reply
        print("Honk honk! Please enter only y or n.")


def get_value_between(msg, low, hi):
    """Show msg, then return a whole number within low..hi."""
    print("🎈", msg)
    while True:
        size = int(input(f"   anything from {low} up to {hi}: "))
        if low <= size <= hi:
            return size
        print("   We don't stock that size!")


def roll(score, opp, target):
    """Show both balloons and the target; return puffs rolled or 0."""
    print(f"   yours: {score} | theirs: {opp} | holds: {target}")
    if get_yes_or_no("   Give it a pump? (y/n) ") == "y":
        puffs = choice([1, 2, 3, 4, 5, 6])
        print(f"   Fsssh! The die shows {puffs}.")
        return puffs
    print("   You hold your breath.")
    return 0


def play_game(target):
    """Play until a balloon passes target or both are exactly full."""
    air = [0, 0]
    while air != [target, target]:
        for me, rival in ((0, 1), (1, 0)):
            print(f"Step right up, Player {me + 1}!")
            air[me] += roll(air[me], air[rival], target)
            print(f"   Balloon now at {air[me]} " + "o" * air[me])
            if air[me] > target:
                print(f"POP! There goes Player {me + 1}'s balloon.")
                print(f"The giant teddy goes home with Player {rival + 1}!")
                return
    print("Two perfect balloons. We'll call it even!")


def main():
    print("🎪 WELCOME TO THE BALLOON PUMP 🎪")
    while True:
        play_game(get_value_between("How big are the balloons?", 7, 21))
        if get_yes_or_no("Buy another ticket? (y/n) ") == "n":
            break
    print("Enjoy the rest of the fair!")


if __name__ == "__main__":
    main()
