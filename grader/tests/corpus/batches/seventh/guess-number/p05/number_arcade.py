# NUMBER ARCADE - Tobiah Quennell
import random

history = []   # guesses needed in every finished round


def displayTitle():
    # marquee
    print("╔══════════════════════════╗")
    print("║   N U M B E R  ARCADE    ║")
    print("║   find it: 1 thru 10     ║")
    print("╚══════════════════════════╝")


def playGame():
    # a round; the count goes into history
    answer = random.randint(1, 10)
    used = []
    while answer not in used:
        try:
            shot = int(input("Guess #%d: " % (len(used) + 1)))
        except ValueError:
            print("Whole numbers please")
            continue
        if shot < 1 or shot > 10:
            print("That is off the board (1-10).")
            continue
        used.append(shot)
        if shot > answer:
            print("▼ Too high")
        elif shot < answer:
            print("▲ Too low")
    print("★ YOU GUESSED IT ★")
    history.append(len(used))


def main():
    displayTitle()
    playing = "yes"
    while playing == "yes":
        playGame()
        print("Rounds:", len(history), " Best:", min(history))
        print("\nWhat next?\n  1) Play again\n  2) Quit")
        pick = input("Select: ").strip()
        while pick not in ("1", "2"):
            pick = input("Select 1 or 2: ").strip()
        if pick == "2":
            playing = "no"
    print("GAME OVER")


main()
