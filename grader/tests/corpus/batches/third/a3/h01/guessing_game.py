# Autora: Pepita Inventada
# Fecha: 15 de octubre de 2024
# Descripción: rompe la piñata adivinando dos letras secretas.
import random
import sys

golpes = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    una, otra = sys.argv[3], sys.argv[4]
else:
    una = random.choice("bellingham")
    otra = random.choice("bellingham")
print("¡Dale, dale, dale! La piñata esconde dos letras de 'bellingham'.")
falta_una = falta_otra = True
while golpes > 0 and (falta_una or falta_otra):
    letra = input(f"Te quedan {golpes} golpes. ¿Qué letra? ")
    golpes -= 1
    # solo hablamos de las letras que faltan
    if falta_una:
        falta_una = letra != una
        print("La primera letra no es esa." if falta_una
              else "¡Olé! Acertaste la primera letra.")
    if falta_otra:
        falta_otra = letra != otra
        print("La segunda letra no es esa." if falta_otra
              else "¡Olé! Acertaste la segunda letra.")
if falta_una or falta_otra:
    print(f"Se acabaron los golpes. Las letras eran {una} y {otra}.")
else:
    print("¡Llueven caramelos! You win!")
