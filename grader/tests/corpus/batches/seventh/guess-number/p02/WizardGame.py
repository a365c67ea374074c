"""The Wizard's Number, by Osric Vandeleur"""
import time
from random import randint


def display_title():
    """Banner and story."""
    print("~*" * 22)
    print("THE WIZARD'S NUMBER".center(44))
    print("~*" * 22)
    print("A wizard blocks the bridge. He has a number (1-10) in mind.")
    print("He only ever says 'Too low', 'Too high' or 'You guessed it'.")


def play_game(hero):
    """Keeps asking the hero until the number is spoken."""
    magic = randint(1, 10)
    tries = 0
    while True:
        said = input(f"\nSpeak, {hero} >> ")
        if not said.strip().isdigit():
            print("The wizard only understands digits.")
            continue
        tries += 1
        print("The wizard strokes his beard", end="", flush=True)
        for _ in range(3):
            time.sleep(0.15)
            print(".", end="", flush=True)
        if int(said) < magic:
            print(' "Too low, mortal."')
        elif int(said) > magic:
            print(' "Too high, mortal."')
        else:
            print(f' "You guessed it! And in {tries} tries."')
            return


def main():
    """Runs the adventure."""
    display_title()
    hero = input("By what are you called, traveller? ") or "stranger"
    brave = "yes"
    while brave in ("yes", "y"):
        play_game(hero)
        brave = input("Dare you cross one more bridge? [yes/no] ").lower()
    print("Safe travels,", hero)


if __name__ == "__main__":
    main()
