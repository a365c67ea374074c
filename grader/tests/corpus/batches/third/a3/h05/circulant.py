# Verfasser: Max Mustermann-Niemand
# Datum: 13.10.2024
# Zweck: zirkulante Matrix mit ordentlichen Klammern
import sys
seite = int(sys.argv[1])
ecke = int(sys.argv[2])
if 0 <= ecke < seite:
    for z in range(seite):
        klammer = "⎡⎤" if z == 0 else "⎣⎦" if z == seite - 1 else "⎢⎥"
        name = "M = " if z == seite // 2 else "    "
        werte = " ; ".join(str((ecke + s - z) % seite) for s in range(seite))
        print(name + klammer[0], werte, klammer[1])
else:
    print("Antrag abgelehnt: Startwert unzulässig.")
