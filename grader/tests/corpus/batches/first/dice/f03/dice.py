"""Juego de dados para dos jugadores. Inventada Pérez Nube."""
import random as azar


def get_yes_or_no(prompt):
    """Muestra prompt hasta recibir y o n, y devuelve la respuesta."""
    respuesta = input(prompt).strip().lower()
    if respuesta in ("y", "n"):
        return respuesta
    print("Please enter only y or n")
    return get_yes_or_no(prompt)


def get_value_between(msg, low, hi):
    """Muestra msg y devuelve un entero entre low y hi."""
    print(msg)
    while True:
        valor = int(input(f"Número entre {low} y {hi}: "))
        if valor in range(low, hi + 1):
            return valor
        print("Fuera de rango.")


def roll(score, opp, target):
    """Muestra los puntos y la meta; devuelve el dado, o 0 si no tira."""
    print(f"Tienes {score}, tu rival {opp}, la meta es {target}")
    if get_yes_or_no("¿Tiras el dado (y/n)? ") == "y":
        dado = azar.choice([1, 2, 3, 4, 5, 6])
        print(f"Sacaste un {dado}")
        return dado
    return 0


def play_game(target):
    """Juega una partida hasta la meta target. No devuelve nada."""
    puntos = [0, 0]
    turno = 0
    while True:
        print(f"Turno del jugador {turno + 1}")
        puntos[turno] += roll(puntos[turno], puntos[1 - turno], target)
        print(f"Puntos: {puntos[turno]}")
        if puntos[turno] > target:
            print(f"¡Gana el jugador {2 - turno}!")
            return
        if turno == 1 and puntos == [target, target]:
            print("¡Empate!")
            return
        turno = 1 - turno  # cambia de jugador


def main():
    seguir = True
    while seguir:
        meta = get_value_between("¿Cuál es la meta?", 7, 21)
        play_game(meta)
        seguir = get_yes_or_no("¿Otra partida (y/n)? ") == "y"


if __name__ == "__main__":
    main()
