# Safecracker! by Linnea Farquist
import random

RED = "\033[91m"
BLUE = "\033[94m"
GREEN = "\033[92m"
END = "\033[0m"


def display_title():
    # picture of the safe
    print(r"""
   .---------.
   |  ( o )  |   S A F E C R A C K E R
   '---------'   One dial, marked 1 to 10.
""")
    input("Press ENTER when your gloves are on...")


def play_game():
    # turn the dial until it opens
    code = random.choice(range(1, 11))
    dial = None
    while dial != code:
        dial = int(input("Turn the dial to: "))
        if dial < code:
            print(BLUE + "*tick* Too low" + END)
        if dial > code:
            print(RED + "*tock* Too high" + END)
    print(GREEN + "*CLUNK* You guessed it, the door swings open!" + END)


def main():
    display_title()
    loot = 0
    more = "Y"
    while more == "Y":
        play_game()
        loot += 500
        print(f"Loot so far: ${loot:,}")
        more = input("Crack another safe? Y/N ").upper()[:1]
    print("You slip away into the night.")


main()
