# El genio de la lámpara - por Lola Ficticia
import random


def display_title():
    """Muestra el título."""
    print("~*~ EL GENIO: ADIVINA EL NÚMERO (1 a 10) ~*~")


def play_game():
    """Una partida."""
    secreto = random.randint(1, 10)
    deseo = int(input("Pide un número: "))
    while deseo != secreto:
        print("Frío, frío... too low" if deseo < secreto else "Te pasaste... too high")
        deseo = int(input("Pide otro: "))
    print("¡Alakazam! You guessed it")


def main():
    """Repite el juego."""
    display_title()
    otra = "yes"
    while otra == "yes":
        play_game()
        otra = input("¿Frotas la lámpara otra vez? (sí/no) ").lower()
    print("El genio se duerme.")


main()
