# Aluno: Zé Imaginário   Data: 12/10/2024
# Escala o time como matriz circulante
import sys
lado, camisa = int(sys.argv[1]), int(sys.argv[2])
if camisa < 0 or camisa >= lado:
    print("Impedimento! Número fora do intervalo.")
else:
    for linha in range(lado):
        print(f"{linha + 1}ª linha |", end=" ")
        print(" - ".join(str((camisa + linha + k) % lado) for k in range(lado)))
