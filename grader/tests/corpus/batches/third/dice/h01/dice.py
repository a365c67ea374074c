"""Duelo de dados: dos jugadores se acercan a la meta sin pasarse.
Por Paco Inexistente."""
import random


def get_yes_or_no(prompt):
    """Pregunta prompt hasta recibir y o n, y lo devuelve."""
    respuesta = input(prompt)
    while respuesta not in ("y", "n"):
        print("¡Oye! Please enter only y or n")
        respuesta = input(prompt)
    return respuesta


def get_value_between(msg, low, hi):
    """Muestra msg y devuelve un entero entre low y hi."""
    print(msg)
    while True:
        valor = int(input(f"Un número entre {low} y {hi}: "))
        if low <= valor <= hi:
            return valor


def roll(score, opp, target):
    """Muestra los puntos; devuelve la tirada, o 0 si se planta."""
    print(f"Llevas {score}, tu rival {opp}, la meta es {target}")
    if get_yes_or_no("¿Tiras? (y/n) ") == "n":
        return 0
    dado = random.randint(1, 6)
    print(f"¡Sacaste un {dado}!")
    return dado


def play_game(target):
    """Juega una partida hasta target."""
    uno = dos = 0
    while True:
        print("-- Jugador 1 --")
        uno += roll(uno, dos, target)
        print("Jugador 1 tiene", uno)
        if uno > target:
            print("¡Gana el Jugador 2!")
            return
        print("-- Jugador 2 --")
        dos += roll(dos, uno, target)
        print("Jugador 2 tiene", dos)
        if dos > target:
            print("¡Gana el Jugador 1!")
            return
        if uno == dos == target:
            print("¡Empate!")
            return


def main():
    seguir = "y"
    while seguir == "y":
        play_game(get_value_between("¿Cuál es la meta?", 7, 21))
        seguir = get_yes_or_no("¿La revancha? (y/n) ")


main()
