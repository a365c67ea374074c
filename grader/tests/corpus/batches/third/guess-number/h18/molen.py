# Tulpen raden - Joost Verzonnen
import random


def display_title():
    # titel
    print("🌷 RAAD HET GETAL - between 1 and 10 tulips 🌷")


def play_game():
    # een potje
    veld = ["🌷"] * 10
    tulpen = random.randint(0, len(veld))
    while True:
        gok = int(input("Hoeveel tulpen? "))
        print("".join(veld[:max(gok, 0)]))
        if gok < tulpen:
            print("Helaas, too low")
        elif gok > tulpen:
            print("Helaas, too high")
        else:
            print("Gezellig! You guessed it")
            return


def main():
    display_title()
    nog = "ja"
    while nog == "ja" or "j":
        play_game()
        nog = input("Nog een potje? (ja/nee) ")
    print("Doei!")


main()
