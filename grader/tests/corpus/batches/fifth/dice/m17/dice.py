# DOCKING SIM - two pilots fire thrusters (a die) and must not overshoot.
# Nova Fictiva
import random


def get_yes_or_no(prompt):
    """Read until y or n is given for prompt, then return it."""
    while True:
        command = input(prompt).strip()
        if command in ("y", "n"):
            return command
        print("[ERR] please enter only y or n")


def get_value_between(msg, low, hi):
    """Print msg and return an int in the closed range low, hi."""
    print("[SYS]", msg)
    while True:
        reading = int(input(f"[{low}-{hi}] >> "))
        if max(low, min(reading, hi)) == reading:
            return reading
        print("[ERR] out of bounds")


def roll(score, opp, target):
    """Print the gauges and return the burn (0 if none)."""
    for label, value in (("self", score), ("rival", opp), ("dock", target)):
        print(f"  {label:<6}{value:02d} " + "=" * value + ">")
    if get_yes_or_no("fire thruster? (y/n) >> ") == "n":
        return 0
    burn = random.randint(1, 6)
    print(f"  burn +{burn}")
    return burn


def debrief(distance, results):
    """Print the last table from two distances and two results."""
    print("PILOT     DIST  RESULT")
    for seat in range(2):
        print(f"Pilot {seat + 1}   {distance[seat]:>4}  {results[seat]}")


def play_game(target):
    """Fly one mission to a dock that is target km away."""
    distance = [0, 0]
    seat = 0
    while True:
        print(f"[SYS] Pilot {seat + 1} has control")
        distance[seat] += roll(distance[seat], distance[1 - seat], target)
        print(f"  position {distance[seat]} km")
        if distance[seat] > target:
            results = ["WIN", "WIN"]
            results[seat] = "LOSS"
            return debrief(distance, results)
        if seat == 1 and distance == [target] * 2:
            return debrief(distance, ["DRAW", "DRAW"])
        seat = 1 - seat


def main():
    if input("Read the flight manual first? (y/n) >> ") == "y":
        print("Overshoot and your rival wins. Both dock and it is a draw.")
    flying = True
    while flying:
        play_game(get_value_between("set distance to dock", 7, 21))
        flying = get_yes_or_no("queue new mission? (y/n) >> ") == "y"
    print("[SYS] shutdown")


if __name__ == "__main__":
    main()
