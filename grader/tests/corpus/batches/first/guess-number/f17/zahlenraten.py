# Zahlenraten von Hänschen Erfunden
from random import randint


def display_title():
    """Zeigt den Titel."""
    print("ZAHLENRATEN: Finde die Zahl von 1 bis 10")


def play_game():
    """Eine Runde."""
    zahl = randint(1, 10)
    tipps = []
    while zahl not in tipps:
        tipps.append(int(input("Dein Tipp: ")))
        if tipps[-1] < zahl:
            print("Zu niedrig / Too low")
        elif tipps[-1] > zahl:
            print("Zu hoch / Too high")
    print("Richtig / You guessed it! Deine Tipps:", tipps)


def main():
    """Steuert das Spiel."""
    display_title()
    nochmal = "j"
    while nochmal == "j":
        play_game()
        nochmal = input("Nochmal spielen? (j/n) ")


if __name__ == "__main__":
    main()
