# Hotel Oracle, by Eleni Fantastiki
import random


def display_title():
    """Show the title."""
    print("ΔΕΛΦΟΙ - The Oracle's Number Game")
    print("Apollo holds a number from 1 to 10.")


def play_game():
    """Consult the oracle until the number is named."""
    truth = random.randint(1, 10)
    trials = "αβγδεζηθικ"
    asked = 0
    while True:
        offering = int(input(f"Trial {trials[asked % 10]}' - your number: "))
        asked += 1
        if offering == truth:
            print("Εύρηκα! You guessed it!")
            return
        print("Too high, Icarus!" if offering > truth else "Too low, Orpheus!")


def main():
    """Greet, play, and ask for a review."""
    display_title()
    input("Press Enter to climb the mountain...")
    returning = "yes"
    while returning == "yes":
        play_game()
        stars = input("Rate this prophecy from 1 to 5 stars: ")
        print("The oracle knew you would say", stars)
        returning = input("Type 'yes' to consult again, anything else to sail home: ")


main()
