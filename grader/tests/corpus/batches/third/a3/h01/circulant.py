# Autora: Pepita Inventada
# Fecha: 14 de octubre de 2024
# Descripción: dibuja una matriz circulante como un mosaico de azulejos.
import sys

lado = int(sys.argv[1])
esquina = int(sys.argv[2])
if esquina not in range(lado):
    print(f"¡Ay, no! La esquina debe estar entre 0 y {lado - 1}.")
else:
    print(f"Mosaico de {lado} por {lado}")
    for fila in range(lado):
        # cada fila empieza un número antes
        azulejos = [f"{(esquina + c - fila) % lado:2}" for c in range(lado)]
        print(f"Fila {fila + 1:2}:", " ".join(azulejos))
