# DICE-OS: two units charge toward a target without overload.
# operator: Null Pointerson
import os
import random


# prompt: text to show. Returns "y" or "n".
def get_yes_or_no(prompt):
    key = input(prompt)
    while key not in ("y", "n"):
        print("[ERR 400] please enter only y or n")
        key = input(prompt)
    return key


# Shows msg and returns an int in low..hi.
def get_value_between(msg, low, hi):
    print("[SYS]", msg)
    while True:
        try:
            value = int(input(f"{low} <= x <= {hi}; x = "))
        except ValueError:
            continue
        if low <= value <= hi:
            return value


# Shows score, opp and target. Returns the roll or 0.
def roll(score, opp, target):
    print(f"self={score:02d} peer={opp:02d} target={target:02d}")
    if get_yes_or_no("exec roll? [y/n] ") == "n":
        return 0
    charge = random.SystemRandom().randint(1, 6)
    print(f"d6 -> {charge}")
    return charge


# Runs one game up to target. Returns nothing.
def play_game(target):
    os.system("cls" if os.name == "nt" else "clear")
    active, idle = ["UNIT_A", 0], ["UNIT_B", 0]
    while True:
        print(f"[RUN] {active[0]}")
        active[1] += roll(active[1], idle[1], target)
        print(f"[LOG] {active[0]} charge={active[1]}")
        if active[1] > target:
            print(f"[END] winner={idle[0]} loser={active[0]}")
            return
        if active[0] == "UNIT_B" and active[1] == idle[1] == target:
            print("[END] winner=None")
            return
        active, idle = idle, active


def main():
    while input("1: boot game   2: manual\n$ ") == "2":
        print("Get close to the target. Go over and the peer wins.")
    power = "y"
    while power == "y":
        play_game(get_value_between("set target", 7, 21))
        power = get_yes_or_no("reboot? [y/n] ")


main()
