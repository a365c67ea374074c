# Würfelspiel für zwei: nah ans Ziel, aber nicht darüber. (Otto Ohnename)
import random


def get_yes_or_no(prompt):
    """Fragt prompt und liefert y oder n."""
    antwort = input(prompt)
    while antwort not in "yn":
        print("Achtung: Please enter only y or n")
        antwort = input(prompt)
    return antwort


def get_value_between(msg, low, hi):
    """Zeigt msg und liefert eine Zahl von low bis hi."""
    print(msg)
    while True:
        zahl = int(input("Von %d bis %d: " % (low, hi)))
        if zahl >= low and zahl <= hi:
            return zahl


def roll(score, opp, target):
    """Zeigt den Stand und liefert den Wurf oder 0."""
    print("Stand %d:%d (Ziel %d)" % (score, opp, target))
    if get_yes_or_no("Würfeln? (y/n) ") == "y":
        wurf = random.randint(1, 6)
        print("Gewürfelt:", wurf)
        return wurf
    return 0


def play_game(target):
    """Ein Spiel bis target."""
    heim = gast = 0
    while not heim == gast == target:
        print("Spieler 1 ist dran")
        heim += roll(heim, gast, target)
        print("Spieler 1:", heim)
        if heim > target:
            return print("Spieler 1 hat verloren.")
        print("Spieler 2 ist dran")
        gast += roll(gast, heim, target)
        print("Spieler 2:", gast)
        if gast > target:
            return print("Spieler 2 hat verloren.")
    print("Unentschieden.")


def main():
    ziel = get_value_between("Welches Ziel?", 7, 21)
    play_game(ziel)
    while get_yes_or_no("Rückspiel? (y/n) ") == "y":
        play_game(ziel)


main()
