# Autora: Inés Inventada
# Fecha: 15 de octubre de 2024
# Juego para adivinar dos letras secretas.
import random
import sys


def jugar(intentos, una, otra):
    """Devuelve True si se adivinan las dos letras."""
    pendientes = [("primera", una), ("segunda", otra)]
    for _ in range(intentos):
        letra = input("Dime una letra: ").strip().lower()
        for lugar, secreta in pendientes:
            if letra == secreta:
                print(f"¡Acertaste la {lugar} letra!")
            else:
                print(f"La {lugar} letra no es «{letra}».")
        pendientes = [p for p in pendientes if p[1] != letra]
        if not pendientes:
            return True
    return False


print("~ Bienvenidos ~ Adivina dos letras de la palabra bellingham.")
if sys.argv[2] == "DEBUG":
    una, otra = sys.argv[3], sys.argv[4]
else:
    una, otra = random.choice("bellingham"), random.choice("bellingham")
if jugar(int(sys.argv[1]), una, otra):
    print("¡Ganaste! You win!")
else:
    print(f"Se acabaron los intentos. Las letras eran «{una}» y «{otra}».")
