# Kaun Banega Numberpati - host: Nakli Sharma
import random
import time


def display_title():
    """Opening credits."""
    print("KAUN BANEGA NUMBERPATI\nGuess 1 to 10 and win Rs 1,00,00,000!")


def play_game():
    """One contestant in the hot seat."""
    jawab = random.randint(1, 10)
    while True:
        guess = int(input("Your number, please: "))
        if input(f"Lock {guess}, final answer? (y/n) ").lower() == "n":
            continue
        for dot in "...":
            print(dot, end="", flush=True)
            time.sleep(0.05)
        if guess == jawab:
            print(" Sahi jawab! You guessed it!")
            return
        print(" Afsos, too low." if guess < jawab else " Afsos, too high.")


def main():
    """The whole season."""
    display_title()
    episode = "yes"
    while episode in ("yes", "y"):
        play_game()
        episode = input("Another episode? (yes/no) ").lower()


main()
