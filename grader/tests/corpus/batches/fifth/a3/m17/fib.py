# Auteur : Jean Fictif
# Date : 15/10/2024
# Chez Fibonacci: serves the nth number with a side of golden ratio
import sys

n = int(sys.argv[1])
avant, plat = 0, 1
for _ in range(n - 1):
    avant, plat = plat, avant + plat
print("*** Chez Fibonacci ***")
print("Voilà, your number :", plat)
print("Nombre d'or        :", round(plat / avant, 2) if avant else "infinity")
print("Bon appétit !")
