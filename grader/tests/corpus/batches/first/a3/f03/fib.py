"""
Autora: Inventada Pérez Nube
Fecha: 19 de octubre de 2024
Calcula el n-ésimo número de Fibonacci y la razón áurea.
"""
from sys import argv


def fibo(n):
    anterior, actual = 0, 1
    for _ in range(n - 1):
        anterior, actual = actual, anterior + actual
    return anterior, actual


anterior, actual = fibo(int(argv[1]))
print("Número de Fibonacci:", actual)
try:
    print("Razón áurea:", actual / anterior)
except ZeroDivisionError:
    print("Razón áurea: infinity")
