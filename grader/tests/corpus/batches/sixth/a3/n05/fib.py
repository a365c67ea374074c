# Autora: Inés Inventada
# Fecha: 14 de octubre de 2024
# Calcula el número de Fibonacci n y aproxima la razón áurea.
import sys

n = int(sys.argv[1])
antes, ahora = 0, 1
for _ in range(1, n):
    antes, ahora = ahora, antes + ahora
print("¡Hola! El término que buscas es", ahora)
try:
    print("Razón áurea ≈", round(ahora / antes, 8))
except ZeroDivisionError:
    print("Razón áurea ≈ infinity")
