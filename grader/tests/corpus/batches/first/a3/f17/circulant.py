# Hänschen Erfunden, 20.10.2024
# Gibt eine zirkulante Matrix aus
import sys
n, ecke = [int(x) for x in sys.argv[1:]]
if ecke in range(n):
    zeilen = [str([(ecke + s - z) % n for s in range(n)]) for z in range(n)]
    print("[" + ",\n ".join(zeilen) + "]")
else:
    print("Ungültige Ecke!")
