# Caravan of numbers - Layla Khayali
import random
import sys


def display_title():
    # title in both languages
    print("خمّن الرقم  |  The Caravan Guessing Game")
    print("1001 nights, but only 1 to 10 camels.")


def play_game(night):
    # tells one tale
    camels = random.randint(1, 10)
    possible = list(range(1, 11))
    print(f"Night {night} of 1001")
    while True:
        print("Still possible:", *possible)
        print("Count the camels")
        count = int(sys.stdin.readline())
        if count < camels:
            print("قليل - Too low")
            possible = [c for c in possible if c > count]
        elif count > camels:
            print("كثير - Too high")
            possible = [c for c in possible if c < count]
        else:
            print("Mabrouk! You guessed it")
            return


def main():
    display_title()
    night = 0
    answer = "yes"
    while answer == "yes":
        night += 1
        play_game(night)
        choice = input("[A]nother tale or [S]leep? ").lower()
        answer = "yes" if choice.startswith("a") else "no"


main()
