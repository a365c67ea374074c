"""Captain Fakebeard's number hunt."""
from random import randint


def display_title():
    # flag and rules
    print("~" * 40)
    print("   CAP'N FAKEBEARD'S NUMBER HUNT")
    print("~" * 40)
    print("Gold be buried 'neath a palm from 1 to 10.")
    print("I'll holler 'Too low' or 'Too high' till ye find it.")


def play_game(sailor):
    # one hunt, returns the holes dug
    palm = randint(1, 10)
    holes = 1
    dig = int(input(f"Where do we dig, {sailor}? "))
    while dig != palm:
        print("Arr, too low, ye bilge rat!" if dig < palm else "Too high, ye be in the crow's nest!")
        holes += 1
        dig = int(input("Dig where now? "))
    print(f"Yo ho, you guessed it! {holes} hole(s) dug.")
    return holes


def main():
    display_title()
    sailor = input("What do they call ye? ")
    log = []
    sail = "yes"
    while sail in ("aye", "yes", "y"):
        log.append(play_game(sailor))
        print("Ship's log:", ", ".join(map(str, log)))
        sail = input("Hoist the sails once more? (aye/nay) ").strip().lower()
    print("Fair winds!")


main()
