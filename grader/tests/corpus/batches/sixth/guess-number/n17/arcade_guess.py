"""Neon number arcade, by Kiki Vaporware."""
import random

PINK, CYAN, OFF = "\033[95m", "\033[96m", "\033[0m"


def display_title():
    """Light the marquee."""
    print(f"{PINK}░▒▓ NEON NUMBER ARCADE ▓▒░{OFF}")
    print("One hidden number, 1 to 10. Fewer guesses, more stars.")


def play_game():
    """Play a round and return its stars."""
    hidden = random.randint(1, 10)
    floor, ceiling, stars = 1, 10, 5
    while True:
        print(" ".join(str(k) if floor <= k <= ceiling else "·" for k in range(1, 11)))
        pick = int(input(f"{CYAN}▶ {OFF}"))
        if pick < hidden:
            print("▲ TOO LOW ▲")
            floor = max(floor, pick + 1)
        elif pick > hidden:
            print("▼ TOO HIGH ▼")
            ceiling = min(ceiling, pick - 1)
        else:
            print(f"{PINK}YOU GUESSED IT{OFF}", "★" * stars)
            return stars
        stars = max(1, stars - 1)


def main():
    """Keep the high score across rounds."""
    display_title()
    input("Ready? Hit ENTER to insert a coin ")
    best, coin = 0, "y"
    while coin == "y":
        best = max(best, play_game())
        print(f"HIGH SCORE: {best} stars")
        coin = input("Rematch? [Y]es / [N]o ").lower()[:1]
    print("GAME OVER")


main()
