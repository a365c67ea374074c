# Grand Prix dice. Two cars race to the line and must not overshoot.
# Driver: Enzo Fasullo
import random
import time


def get_yes_or_no(prompt):
    """Radio prompt to the driver; return y or n."""
    radio = None
    while radio not in ("y", "n"):
        if radio is not None:
            print("\033[31mPLEASE ENTER ONLY Y OR N\033[0m")
        radio = input(prompt)
    return radio


def get_value_between(msg, low, hi):
    """Show msg; return a length in low..hi."""
    print("🏁", msg)
    length = int(input(f"[{low}-{hi}] km: "))
    while not low <= length <= hi:
        length = int(input(f"Stewards say no. [{low}-{hi}] km: "))
    return length


def roll(score, opp, target):
    """Show the race and return the km gained, 0 if braking."""
    print(f"You {score}km | Rival {opp}km | Finish {target}km")
    if get_yes_or_no("Accelerate? (y/n) ") != "y":
        return 0
    for frame in range(1, 7):  # spinning die
        print(f"\r[{frame}]", end="", flush=True)
        time.sleep(0.01)
    gain = random.randint(1, 6)
    print(f"\rVroom, you rolled {gain}")
    return gain


def play_game(target):
    """Run one race of target km."""
    where = {"P1": 0, "P2": 0}
    lap = 0
    while True:
        lap += 1
        for car, rival in (("P1", "P2"), ("P2", "P1")):
            print(f"LAP {lap} - {car}")
            where[car] += roll(where[car], where[rival], target)
            print(car, "=" * where[car] + ">", where[car])
            if where[car] > target:
                print(f"PODIUM\n 🥇 {rival}\n 🥈 {car} (crashed)")
                return
        if set(where.values()) == {target}:
            print("Photo finish! The cars cannot be separated.")
            return


def main():
    racing = True
    while racing:
        play_game(get_value_between("Circuit length?", 7, 21))
        racing = get_yes_or_no("On to the next circuit? (y/n) ") == "y"


main()
