# Auteur : Amélie Fictive
# Date : 11/10/2024
# Affiche le n-ième nombre de Fibonacci et le nombre d'or.
import sys
n = int(sys.argv[1])
racine = 5 ** 0.5


def fibo(k):
    # la formule de Binet, si élégante
    return round(((1 + racine) / 2) ** k / racine)


print(f"Voilà : F({n}) = " + f"{fibo(n):,}".replace(",", " "))
print("Nombre d'or ≈", fibo(n) / fibo(n - 1) if n > 1 else "infinity")
