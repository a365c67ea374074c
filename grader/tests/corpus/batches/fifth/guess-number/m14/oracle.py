"""The Oracle of Numbers, as told by Morgana Sham."""
import random
import time


def display_title():
    """Open the temple doors."""
    print(".:*~*:. THE ORACLE OF NUMBERS .:*~*:.")
    print("Name the number (1 to 10) to hear 'You guessed it'.")


def play_game():
    """A single prophecy."""
    fate = random.randint(1, 10)
    offerings = []
    while True:
        offering = int(input("Speak thy number, mortal: "))
        offerings.append(offering)
        time.sleep(0.1)
        if offering < fate:
            print("The mists whisper... too low.")
        elif offering > fate:
            print("The mists whisper... too high.")
        else:
            print("The prophecy is fulfilled! Thou art correct!")
            print("Thy path:", " -> ".join(str(n) for n in offerings))
            return


def main():
    """Receive pilgrims."""
    display_title()
    wish = "yes"
    while wish == "yes":
        play_game()
        wish = input("Wilt thou tempt fate anew? <yes|no> ").strip().lower()
    print("The candles go out.")


main()
