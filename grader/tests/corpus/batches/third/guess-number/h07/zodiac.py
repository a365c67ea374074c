# Madame Nulla's crystal ball
import random


def display_title():
    # the sign above the tent
    print("☾ MADAME NULLA'S GUESS THE NUMBER ☽\nThe stars choose from 1 to 10.")


def play_game(fate=random.randint(1, 10)):
    # one reading
    print(random.choice(["The mists swirl anew...", "A fresh vision forms..."]))
    while True:
        vision = int(input("What do you see? "))
        if vision > fate:
            print("The spirits whisper: too high")
        elif vision < fate:
            print("The spirits whisper: too low")
        else:
            print("As foretold, you guessed it!")
            return


def main():
    display_title()
    silver = "yes"
    while silver == "yes":
        play_game()
        silver = input("Cross my palm with silver once more? (yes/no) ")


main()
