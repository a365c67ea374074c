# ▲ SUMMIT ▲  Two climbers roll toward a peak; one step too far and you fall.
# Orla Neverwas
import random
import time

WORDS = ["one", "two", "three", "four", "five", "six"]


def get_yes_or_no(prompt):
    """Radio the prompt until y or n comes back; return it."""
    while True:
        signal = input(f"📻 {prompt} (y/n) › ").strip()
        if signal in ("y", "n"):
            return signal
        print("*static* ...please enter only y or n... *static*")


def get_value_between(msg, low, hi):
    """Show msg and return a height from low to hi."""
    print(msg)
    while not low <= (height := int(input(f"[{low}..{hi}] › "))) <= hi:
        print("No such mountain on our map.")
    return height


def roll(score, opp, target):
    """Draw both climbers against target; return the steps rolled or 0."""
    for label, height in (("you  ", score), ("rival", opp)):
        print(f" {label} {('█' * height).ljust(target, '░')} {height}/{target}")
    if get_yes_or_no("Roll and climb?") == "n":
        print("  You pitch your tent.")
        return 0
    steps = random.randint(1, 6)
    time.sleep(0.05)
    print(f"  🎲 {WORDS[steps - 1]} ({steps})")
    return steps


def play_game(target):
    """Climb a peak of height target, day by day."""
    first = second = day = 0
    while True:
        day += 1
        print(f"\n☀ Day {day}\nPlayer 1 wakes up.")
        first += roll(first, second, target)
        print(f"  Altitude: {first}")
        if first > target:
            print("Aaaah! Over the edge.\n🏆 Player 2 🏆")
            return
        print("Player 2 wakes up.")
        second += roll(second, first, target)
        print(f"  Altitude: {second}")
        if second > target:
            print("Aaaah! Over the edge.\n🏆 Player 1 🏆")
            return
        if (first, second) == (target, target):
            print("🤝 You share the summit: no winner, no loser.")
            return


def main():
    print("▲▲▲ SUMMIT ▲▲▲")
    if input("Want to hear the rules first? (y/n) ") == "y":
        print("Pass the peak and your rival wins. Both on it is a draw.")
    while True:
        play_game(get_value_between("How tall is the peak?", 7, 21))
        if get_yes_or_no("Set out on a new expedition?") == "n":
            print("Safe travels.")
            break


main()
