# Autora: Inés Inventada
# Fecha: 14 de octubre de 2024
# Imprime una matriz circulante.
import sys

lado, esquina = map(int, sys.argv[1:3])
if 0 <= esquina < lado:
    print(f"Tu matriz de {lado} x {lado}:")
    for fila in range(lado):
        print([(esquina - fila + col) % lado for col in range(lado)])
else:
    print(f"Lo siento, la esquina debe estar entre 0 y {lado - 1}.")
