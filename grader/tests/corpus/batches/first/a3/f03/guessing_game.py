"""
Autora: Inventada Pérez Nube
Fecha: 20 de octubre de 2024
Juego de adivinar dos letras.
"""
from sys import argv
from random import randrange

PALABRA = "bellingham"
print("¡Hola! Adivina las dos letras secretas.")
if argv[2] == "DEBUG":
    secretas = argv[3:5]
else:
    secretas = [PALABRA[randrange(len(PALABRA))] for _ in range(2)]
nombres = ["primera", "segunda"]
faltan = [0, 1]
intentos = int(argv[1])
while intentos and faltan:
    letra = input("Escribe una letra: ").strip()
    intentos -= 1
    for i in faltan[:]:
        if letra == secretas[i]:
            print(f"¡Acertaste la {nombres[i]} letra!")
            faltan.remove(i)
        else:
            print(f"La {nombres[i]} letra no es {letra}.")
if faltan:
    print(f"Se acabaron los intentos. Eran '{secretas[0]}' y '{secretas[1]}'.")
else:
    print("You win! ¡Ganaste!")
