# Autora: Lola Inventada
# Fecha: 15 de octubre de 2024
# Descripción: juego de adivinar dos letras secretas
import random
import sys

intentos = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    letras = [random.choice("bellingham") for _ in range(2)]
else:
    letras = [sys.argv[3], sys.argv[4]]
orden = ["primera", "segunda"]
hallada = [False, False]
print("¡Bienvenido! Adivina mis dos letras de la palabra «bellingham».")
for turno in range(1, intentos + 1):
    letra = input(f"Intento {turno} de {intentos}. ¿Qué letra eliges? ")
    for k in (0, 1):
        if not hallada[k]:
            hallada[k] = letra == letras[k]
            if hallada[k]:
                print(f"¡Acertaste la {orden[k]} letra!")
            else:
                print(f"La {orden[k]} letra no es «{letra}».")
    if all(hallada):
        print("¡Ganaste! You win!")
        sys.exit(0)
print(f"Se acabaron los intentos. Las letras eran «{letras[0]}» y «{letras[1]}».")
