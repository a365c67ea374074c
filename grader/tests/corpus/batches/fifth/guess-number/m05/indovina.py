# Indovina il numero - Pinco Pallino
import random


def display_title():
    """Mostra il titolo e le regole."""
    print("╭──────────────────────╮")
    print("│  INDOVINA IL NUMERO  │")
    print("╰──────────────────────╯")
    print("Penso a un numero da 1 a 10.")


def play_game():
    """Una partita."""
    segreto = random.randint(1, 10)
    tentativo = 0
    while True:
        tentativo += 1
        numero = int(input(f"Tentativo n. {tentativo}: "))
        if numero == segreto:
            print("Bravissimo! (You guessed it)")
            return
        print("Troppo basso! (Too low)" if numero < segreto else "Troppo alto! (Too high)")


def main():
    """Ripete le partite."""
    display_title()
    ancora = "s"
    while ancora in ("s", "si", "sì", "y", "yes"):
        play_game()
        ancora = input("Un'altra partita? [s/n] ").lower()
    print("Ciao ciao!")


main()
