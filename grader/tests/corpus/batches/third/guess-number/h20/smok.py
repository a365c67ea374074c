# Smok Wawelski - Janek Zmyslony
import random


def display_title():
    # tytul
    print(">>> THE WAWEL DRAGON: guess how many sheep he ate, 1-10 <<<")


def play_game():
    # gra
    owce = random.randint(1, 10)
    strzal = 0
    while strzal != owce:
        strzal = int(input("Ile owiec? "))
        if owce < strzal:
            print("🐉 Ha! Too low!")
        elif owce > strzal:
            print("🐉 Ha! Too high!")
    print("🐉 Brawo, that is the one!")


def main():
    display_title()
    dalej = "tak"
    while dalej == "tak":
        play_game()
        dalej = input("Jeszcze raz? (tak/nie) ")


main()
