# Zahlenraten mit Menü - Erika Beispielfrau
import random as zufall


def display_title():
    # Titel
    print("=== ZAHLENRATEN: 1 bis 10 ===")


def play_game():
    # eine Runde
    zahl = zufall.randint(1, 10)
    versuch = 1
    while True:
        tipp = int(input(f"{versuch}. Versuch: "))
        if tipp < zahl:
            print("Too low - zu niedrig")
        elif tipp > zahl:
            print("Too high - zu hoch")
        else:
            print("You guessed it - erraten!")
            return versuch
        versuch += 1


def main():
    display_title()
    runden = []
    weiter = "j"
    while weiter in ("j", "ja"):
        runden.append(play_game())
        print(f"Runden: {len(runden)} | Rekord: {min(runden)}")
        weiter = input("Noch eine Runde? [j/n] ").lower()


main()
