# Autora: Lola Inventada
# Fecha: 14 de octubre de 2024
# Descripción: calcula el término n de Fibonacci y la razón áurea
import sys

n = int(sys.argv[1])
anterior, actual = 1, 0
for _ in range(n):
    anterior, actual = actual, anterior + actual
print(f"¡Hola! El término n.º {n} de la sucesión es {actual}.")
if anterior == 0:
    print("Razón áurea ≈ infinity (infinito)")
else:
    print(f"Razón áurea ≈ {actual}/{anterior} = {actual / anterior:.6f}")
