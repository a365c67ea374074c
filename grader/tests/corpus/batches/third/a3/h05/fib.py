# Verfasser: Max Mustermann-Niemand
# Datum: 13.10.2024
# Zweck: Fibonacci-Zahl und Goldener Schnitt als amtlicher Bescheid
import sys
n = int(sys.argv[1])
folge = {0: 0, 1: 1}
for i in range(2, n + 1):
    folge[i] = folge[i - 1] + folge[i - 2]
print("AMT FÜR FOLGEN - Formular 27-B")
print(f"§1 Die {n}. Fibonacci-Zahl lautet {folge[n]}.")
if n == 1:
    print("§2 Der Goldene Schnitt ist unendlich (infinity).")
else:
    print(f"§2 Der Goldene Schnitt beträgt {folge[n] / folge[n - 1]:.5f}.")
