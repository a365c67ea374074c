# Ximena Inventada - juego
import random as azar

def display_title():
    # muestra el titulo
    print("ADIVINA EL NÚMERO / DIVINE THE NUMBER")
    print("Is between 1 and 10")

def play_game(nombre):
    # un juego
    secreto = azar.randint(1, 10)
    while True:
        n = int(input(nombre + ", introduce you number: "))
        if n == secreto:
            print("¡Muy bien! You guess it")
            return
        if n < secreto:
            print("Is too low, put one more high")
        else:
            print("Is too high, put one more low")

def main():
    display_title()
    nombre = input("How you are called? ")
    otra = "yes"
    while otra in ["yes", "si", "sí"]:
        play_game(nombre)
        otra = input("You want other time? (yes/no) ")
    print("Adiós")

main()
