# Sauna guessing, Aino Keksitty
import random


def display_title():
    # otsikko
    print("♨ SAUNA: GUESS THE NUMBER OF LADLES, 1-10 ♨")


def play_game():
    # peli
    ladles = str(random.randint(1, 10))
    while True:
        guess = input("How many ladles? ").strip()
        if guess == ladles:
            print("Hyvä! You guessed it.")
            return
        heat = 10 - abs(int(guess) - int(ladles))
        print("steam [" + ("#" * heat).ljust(10, ".") + "]", end=" ")
        print("Too low" if guess < ladles else "Too high")


def main():
    display_title()
    more = "yes"
    while more == "yes":
        play_game()
        more = input("Back in after the lake? yes/no: ")


main()
