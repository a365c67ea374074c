# Würfelspiel für zwei: wer über das Ziel kommt, verliert.
# Hänschen Erfunden
from random import randint as wuerfeln


def get_yes_or_no(prompt):
    """Fragt prompt, bis y oder n kommt, und gibt das zurück."""
    for antwort in iter(lambda: input(prompt), None):
        if antwort in ["y", "n"]:
            return antwort
        print("Please enter only y or n")


def get_value_between(msg, low, hi):
    """Zeigt msg und liefert eine Zahl von low bis hi."""
    print(msg)
    zahl = None
    while zahl is None or not low <= zahl <= hi:
        zahl = int(input(f"Zahl von {low} bis {hi}: "))
    return zahl


def roll(score, opp, target):
    """Zeigt Stand und Ziel, liefert den Wurf oder 0."""
    print(f"Du: {score}, Gegner: {opp}, Ziel: {target}")
    if get_yes_or_no("Würfeln (y/n)? ") == "n":
        return 0
    wurf = wuerfeln(1, 6)
    print("Gewürfelt:", wurf)
    return wurf


def play_game(target):
    """Spielt eine Partie bis target, ohne Rückgabe."""
    eins = zwei = 0
    while eins != target or zwei != target:
        eins += roll(eins, zwei, target)
        print("Spieler 1 hat", eins)
        if eins > target:
            print("Spieler 2 gewinnt")
            return
        zwei += roll(zwei, eins, target)
        print("Spieler 2 hat", zwei)
        if zwei > target:
            print("Spieler 1 gewinnt")
            return
    print("Unentschieden")


if __name__ == "__main__":
    nochmal = "y"
    while nochmal == "y":
        play_game(get_value_between("Welches Ziel?", 7, 21))
        nochmal = get_yes_or_no("Nochmal (y/n)? ")
