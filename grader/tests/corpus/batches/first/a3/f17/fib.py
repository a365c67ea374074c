# Hänschen Erfunden, 20.10.2024
# Berechnet die n-te Fibonacci-Zahl und den goldenen Schnitt
import sys
n = int(sys.argv[1])
a, b = 0, 1
for _ in range(1, n):
    a, b = b, a + b
print(f"Die {n}. Fibonacci-Zahl ist {b}.")
print("Goldener Schnitt ≈", b / a if a else "infinity (unendlich)")
