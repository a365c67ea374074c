# Jörg Mustermann | Würfelspiel: two Players dice until a Target
import random
class Spieler:
    def __init__(self):
        # Konstruktor, begins with 0 Points
        self.__iPunkte = 0
    def getPunkte(self):
        # gives the Points back
        return self.__iPunkte
    def addPunkte(self, iWurf):
        # adds iWurf to the Points
        self.__iPunkte += iWurf
def get_yes_or_no(prompt):
    # asks prompt, gives y or n back
    sAntwort = input(prompt)
    while ["y", "n"].count(sAntwort) == 0:
        print("Fehler: Please enter only \"y\" or \"n\"!")
        sAntwort = input(prompt)
    return sAntwort
def get_value_between(msg, low, hi):
    # shows msg, gives a Number from low to hi back
    while True:
        iZahl = int(input(msg + "\n(" + str(low) + " bis " + str(hi) + "): "))
        if not (iZahl < low or iZahl > hi):
            return iZahl
def roll(score, opp, target):
    # shows the Stand, gives the Throw or 0 back
    print("Stand " + str(score) + ":" + str(opp) + ", Ziel " + str(target))
    if get_yes_or_no("Will you dice? ") == "y":
        iWurf = random.SystemRandom().randint(1, 6)
        print("You have a " + str(iWurf) + " diced.")
        return iWurf
    return 0
def play_game(target):
    # plays one Game until target
    a, b = Spieler(), Spieler()
    while True:
        a.addPunkte(roll(a.getPunkte(), b.getPunkte(), target))
        print("1. Player has", a.getPunkte(), "Points")
        if a.getPunkte() > target:
            print("The 2. Player has won.")
            return
        b.addPunkte(roll(b.getPunkte(), a.getPunkte(), target))
        print("2. Player has", b.getPunkte(), "Points")
        if b.getPunkte() > target:
            print("The 1. Player has won.")
            return
        if a.getPunkte() == target and b.getPunkte() == target:
            print("Unentschieden! (Draw)")
            return
def main():
    sWeiter = "y"
    while sWeiter == "y":
        play_game(get_value_between("Ziel / Target?", 7, 21))
        sWeiter = get_yes_or_no("Once more? ")
main()
