# Autora: Pepita Inventada
# Fecha: 14 de octubre de 2024
# Descripción: calcula el término n de Fibonacci y estima el número áureo.
import sys

n = int(sys.argv[1])
anterior, actual = 0, 1
for _ in range(n - 1):
    anterior, actual = actual, anterior + actual

print("¡La granja de conejos de Pepita!")
# en España los miles se separan con punto
print("Mes", n, "->", format(actual, ",").replace(",", "."), "parejas")
if anterior == 0:
    print("Número áureo: infinity")
else:
    print("Número áureo:", f"{actual / anterior:.8f}".replace(".", ","))
