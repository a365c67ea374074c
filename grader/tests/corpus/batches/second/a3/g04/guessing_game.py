# Autor: Ximena Inventada
# Fecha: 10 de octubre de 2024
# Juego de adivinar dos letras
import sys
from random import shuffle
def sacar():
    bolsa = list("bellingham")
    shuffle(bolsa)
    return bolsa[0]
vidas = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    una, otra = sys.argv[3], sys.argv[4]
else:
    una, otra = sacar(), sacar()
faltan = {"first": una, "second": otra}
print("Hello! I think in two letters, you must to divine them")
while vidas and faltan:
    letra = input("Introduce a letter: ")
    vidas -= 1
    for cual in list(faltan):
        if faltan[cual] == letra:
            print("Very good, you divined the", cual, "letter")
            del faltan[cual]
        else:
            print("You failed the", cual, "letter")
if faltan:
    print("It finished your lifes. The letters was", una, "y", otra)
else:
    print("¡You win!")
