"""
Autora: Inventada Pérez Nube
Fecha: 19 de octubre de 2024
Imprime una matriz circulante.
"""
from sys import argv
from collections import deque

lado, esquina = int(argv[1]), int(argv[2])
if 0 <= esquina < lado:
    fila = deque(range(lado))
    fila.rotate(-esquina)
    for _ in range(lado):
        print(*fila, sep="\t")
        fila.rotate(1)  # a la derecha
else:
    print("El segundo número no es válido.")
