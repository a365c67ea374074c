# Autora: Lola Inventada
# Fecha: 14 de octubre de 2024
# Descripción: imprime una matriz circulante
import sys

lado = int(sys.argv[1])
esquina = int(sys.argv[2])
if 0 <= esquina <= lado - 1:
    print(f"Matriz circulante de {lado} x {lado}:")
    fila = [(esquina + k) % lado for k in range(lado)]
    for _ in range(lado):
        print(fila)
        fila = fila[-1:] + fila[:-1]
else:
    print("¡Uy! La esquina debe estar entre 0 y", lado - 1)
