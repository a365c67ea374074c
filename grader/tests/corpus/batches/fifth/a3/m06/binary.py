# Lola Inventada, 15 de octubre de 2024. Convierte un número a binario.
import sys


def binario(n):
    return str(n) if n < 2 else binario(n // 2) + str(n % 2)


print("En binario:", binario(int(sys.argv[1])))
