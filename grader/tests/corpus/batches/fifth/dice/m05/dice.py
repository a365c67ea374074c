# Würfelspiel für zwei: nah ans Ziel kommen, aber nicht darüber.
# Erika Musterfrau
from random import randint


def get_yes_or_no(prompt):
    """Fragt prompt, bis y oder n kommt, und gibt das zurück."""
    antwort = input(prompt).strip()
    while antwort not in {"y", "n"}:
        print("Please enter only y or n (bitte nur y oder n)")
        antwort = input(prompt).strip()
    return antwort


def get_value_between(msg, low, hi):
    """Zeigt msg und liefert eine Zahl von low bis hi."""
    print(msg)
    while True:
        zahl = int(input(f"Zahl von {low} bis {hi}: "))
        if low <= zahl <= hi:
            return zahl
        print("Ungültig!")


def roll(score, opp, target):
    """Zeigt den Stand und liefert den Wurf oder 0."""
    print(f"Du: {score} | Gegner: {opp} | Ziel: {target}")
    if get_yes_or_no("Würfeln (y/n)? ") != "y":
        return 0
    wurf = randint(1, 6)
    print(f"Du hast eine {wurf} gewürfelt.")
    return wurf


def tafel(eins, zwei):
    """Druckt beide Punktzahlen als Tabelle."""
    print("| Spieler 1 | Spieler 2 |")
    print(f"|{eins:^11}|{zwei:^11}|")


def play_game(target):
    """Spielt eine Partie bis target."""
    eins = zwei = 0
    while True:
        print("Spieler 1 ist dran.")
        eins += roll(eins, zwei, target)
        tafel(eins, zwei)
        if eins > target:
            print("Zu viel! Spieler 2 hat gewonnen.")
            break
        print("Spieler 2 ist dran.")
        zwei += roll(zwei, eins, target)
        tafel(eins, zwei)
        if zwei > target:
            print("Zu viel! Spieler 1 hat gewonnen.")
            break
        if eins == zwei == target:
            print("Unentschieden!")
            break


def main():
    weiter = "y"
    while weiter == "y":
        ziel = get_value_between("Welches Ziel?", 7, 21)
        play_game(ziel)
        weiter = get_yes_or_no("Noch eine Runde (y/n)? ")
    print("Tschüss!")


main()
