# Zephyr Mockington's arcade guesser
import random

CYAN, OFF = "\033[96m", "\033[0m"


def display_title():
    """Clear the screen and draw the logo."""
    print("\033[2J\033[H" + CYAN)
    print(r"  ___ _   _ ___ ___ ___ ")
    print(r" / __| | | | __/ __/ __|")
    print(r"| (_ | |_| | _|\__ \__ \ ")
    print(r" \___|\___/|___|___/___/  THE NUMBER" + OFF)


def play_game(easy):
    """One game. Easy mode also says when you are close."""
    code = random.randint(1, 10)
    while True:
        guess = int(input(CYAN + "GUESS 1-10 >> " + OFF))
        if guess == code:
            print(CYAN + "YOU GUESSED IT" + OFF)
            return
        extra = ""
        if easy:
            extra = " (warm)" if abs(guess - code) <= 2 else " (cold)"
        print("Too " + CYAN + ("high" if guess > code else "low") + OFF + extra)


def main():
    """Menu and replay loop."""
    display_title()
    level = ""
    while level not in ("easy", "hard"):
        level = input("Difficulty (easy/hard): ").lower()
    credit = "Y"
    while credit == "Y":
        play_game(level == "easy")
        credit = input("CONTINUE? (Y/N) ").upper()
    input("Press Enter to exit")


main()
