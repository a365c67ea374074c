# Würfelspiel für zwei: Wer das Ziel überschreitet, verliert.
# Dörte Mustermann
import random


def get_yes_or_no(prompt):
    """Stellt die Frage prompt und gibt y oder n zurück."""
    while (antwort := input(prompt)) not in {"y", "n"}:
        print("Bitte nur y oder n! / Please enter only y or n")
    return antwort


def get_value_between(msg, low, hi):
    """Zeigt msg und gibt eine Zahl von low bis hi zurück."""
    print(msg)
    while True:
        zahl = int(input(f"Eine Zahl zwischen {low} und {hi}, bitte: "))
        if zahl >= low and zahl <= hi:
            return zahl
        print("Das geht leider nicht.")


def roll(score, opp, target):
    """Zeigt den Stand und gibt die Augenzahl oder 0 zurück."""
    print(f"Du: {score} · Gegner: {opp} · Ziel: {target}")
    if get_yes_or_no("Möchtest du würfeln (y/n)? ") != "y":
        return 0
    augen = random.randint(1, 6)
    print(f"Du hast eine {augen} gewürfelt.")
    return augen


def play_game(target):
    """Spielt eine Partie bis zum Ziel target."""
    eins = zwei = 0
    while not (eins == target and zwei == target):
        print("— Spieler 1 ist dran —")
        eins += roll(eins, zwei, target)
        print("Punkte von Spieler 1:", eins)
        if eins > target:
            print("Zu viel! Spieler 2 hat gewonnen.")
            return
        print("— Spieler 2 ist dran —")
        zwei += roll(zwei, eins, target)
        print("Punkte von Spieler 2:", zwei)
        if zwei > target:
            print("Zu viel! Spieler 1 hat gewonnen.")
            return
    print("Unentschieden!")


def main():
    print("Herzlich willkommen am Würfeltisch!")
    weiter = "y"
    while weiter == "y":
        ziel = get_value_between("Bis wohin spielen wir?", 7, 21)
        play_game(ziel)
        weiter = get_yes_or_no("Noch eine Runde (y/n)? ")
    print("Tschüss!")


main()
