"""Adivina el número. Inventada Pérez Nube."""
import random


def display_title():
    """Muestra el título."""
    print("=== ADIVINA EL NÚMERO (1 a 10) ===")


def play_game():
    """Juega una partida."""
    secreto = random.randint(1, 10)
    intento = int(input("Tu número: "))
    while intento != secreto:
        if intento < secreto:
            print("Muy bajo")
        else:
            print("Muy alto")
        intento = int(input("Tu número: "))
    print("¡Adivinaste!")


def main():
    display_title()
    seguir = "yes"
    while seguir == "yes":
        play_game()
        seguir = input("¿Otra vez? (yes/no): ").lower()
    print("Adiós")


if __name__ == "__main__":
    main()
