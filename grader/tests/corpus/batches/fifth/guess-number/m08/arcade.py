# ARCADE GUESSER by Nova Fictiva
import random


def display_title():
    """Attract screen."""
    print("\033[95m*** A R C A D E   G U E S S E R ***\033[0m")
    print("One number, 1-10. Fewer guesses, more points.")


def play_game():
    """One stage; returns the points."""
    boss = random.randint(1, 10)
    tried = []
    while boss not in tried:
        print(" ".join("x" if n in tried else str(n) for n in range(1, 11)))
        shot = int(input("FIRE AT > "))
        tried.append(shot)
        if shot < boss:
            print("▲ TOO LOW - aim higher")
        elif shot > boss:
            print("▼ TOO HIGH - aim lower")
    print("★ YOU GUESSED IT ★")
    return max(10, 110 - 10 * len(tried))


def main():
    """Stages and the high score table."""
    display_title()
    scores = []
    choice = "1"
    while choice in ("1", "y", "yes"):
        scores.append(play_game())
        print("HIGH SCORES")
        for rank, points in enumerate(sorted(scores, reverse=True)[:3], 1):
            print(f" #{rank} ..... {points:04d}")
        print("1) Play again\n2) Quit")
        choice = input("SELECT > ").strip().lower()
    print("GAME OVER")


main()
