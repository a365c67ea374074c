# THE CASE OF THE MISSING NUMBER, a mystery by Inspector Ivo Alias
import random


def display_title():
    """Set the scene."""
    print("=" * 36)
    print("THE CASE OF THE MISSING NUMBER".center(36))
    print("=" * 36)


def play_game():
    """Search rooms until the thief turns up."""
    room = random.randint(1, 10)
    notebook = []
    print("Rain. A hotel. A thief in one of ten rooms.")
    while True:
        knock = int(input("Which room number do you try (1-10)? "))
        if knock == room:
            print("Case closed! The thief comes quietly.")
            return
        notebook.append(knock)
        print("The porter whispers: 'Too %s.'" % ("low" if knock < room else "high"))
        print("Notebook:", notebook)


def main():
    """Take cases until retirement."""
    display_title()
    on_duty = "yes"
    while on_duty == "yes":
        play_game()
        on_duty = input("The phone rings. Take the next case, yes or no? ").lower()
    print("You hang up your hat.")


main()
