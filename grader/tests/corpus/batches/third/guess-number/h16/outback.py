# Bazza Notreal's joey counter
import random


def Display_Title():
    # g'day
    print("G'DAY! GUESS THE JOEYS\nThere's 1 to 10 of 'em in the ute.")


def Play_Game():
    # have a crack
    joeys = random.randint(1, 10)
    question = "First crack, how many? "
    while True:
        crack = int(input(question))
        if crack == joeys:
            print("Strewth, you guessed it! Not too high, not too low.")
            return
        question = "Yeah nah, too %s. Have another go: " % ("low" if crack < joeys else "high")


def Main():
    Display_Title()
    keen = "yes"
    while keen == "yes":
        Play_Game()
        reply = input("Keen for another? (yeah/nah) ").lower()
        keen = "yes" if reply.startswith("y") else "no"
    print("Hooroo!")


Main()
