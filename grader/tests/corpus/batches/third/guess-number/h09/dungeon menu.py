# Tower of Ten, by Sir Nobody of Nowhere
import random


def display_title():
    """Title and rules."""
    print("THE TOWER OF TEN\nThe wizard hides on a floor from 1 to 10. Guess it.")


def play_game():
    """Search until the wizard is found."""
    floor = random.randint(1, 10)
    found = False
    while not found:
        door = int(input("Knock on which floor? "))
        found = door == floor
        if door < floor:
            print("Too low. Footsteps creak above you.")
        if door > floor:
            print("Too high. Laughter echoes from below.")
    print("'Curses, you guessed it!' cries the wizard.")


def main():
    """First quest, then the tavern menu."""
    display_title()
    questing = "yes"
    while questing == "yes":
        play_game()
        print("What now?\n  1) Play again\n  2) Retire")
        questing = "yes" if input("Choice: ").strip() == "1" else "no"


main()
