# Autor: Ximena Inventada
# Fecha: 9 de octubre de 2024
# Imprime una matriz circulante
import sys
lado = int(sys.argv[1])
esquina = int(sys.argv[2])
if esquina >= 0 and esquina < lado:
    print("Matriz of", lado, "x", lado)
    fila = [(esquina + k) % lado for k in range(lado)]
    for k in range(lado):
        print(*fila, sep="\t")
        print()
        fila.insert(0, fila.pop())
else:
    print("The number have to be since 0 until", lado - 1)
