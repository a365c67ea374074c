# Treasure Dig, a pirate take on the guessing game
# Ignatius Brell
import os
import random


def display_title():
    """Clear the screen and hoist the flag."""
    os.system("cls" if os.name == "nt" else "clear")
    print("=-=-=-=-= TREASURE DIG =-=-=-=-=")
    print("Guess which o' the 10 holes hides the gold!")


def bury():
    """Choose the hole."""
    return random.randint(0, 9) + 1


def play_game():
    """Dig until the gold turns up."""
    gold = bury()
    beach = [str(n) for n in range(1, 11)]
    while True:
        print("Beach: [" + "] [".join(beach) + "]")
        hole = int(input("Where do ye dig? "))
        if hole == gold:
            print("Arrr! You guessed it! 'Twas hole", gold)
            return
        if 1 <= hole <= 10:
            beach[hole - 1] = "x"
        if hole < gold:
            print("Only sand. Too low, matey!")
        else:
            print("Only crabs. Too high, matey!")


def main():
    """Keep sailing until the player quits."""
    display_title()
    sailing = "yes"
    while sailing == "yes":
        play_game()
        if input("Press Enter to play again, or type q to quit: ").lower() == "q":
            sailing = "no"
    print("Fair winds!")


main()
