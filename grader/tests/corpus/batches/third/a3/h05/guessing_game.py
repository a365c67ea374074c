# Verfasser: Max Mustermann-Niemand
# Datum: 14.10.2024
# Zweck: Ratespiel um zwei geheime Buchstaben
import random
import sys
WORT = "bellingham"


def pruefe(stelle, geheim, tipp):
    """Gibt den Bescheid für eine Stelle aus."""
    print(f"   {stelle} Buchstabe:", "richtig" if tipp == geheim else "falsch")
    return tipp == geheim


anzahl = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    x, y = WORT[random.randrange(10)], WORT[random.randrange(10)]
else:
    x, y = sys.argv[3:5]
print("Erraten Sie ordnungsgemäß zwei Buchstaben aus", WORT)
hat_x = hat_y = False
for nr in range(anzahl):
    print(f"Antrag {nr + 1} von {anzahl}. Ihr Buchstabe bitte:")
    tipp = input().strip()
    hat_x = hat_x or pruefe("Erster", x, tipp)
    hat_y = hat_y or pruefe("Zweiter", y, tipp)
    if hat_x and hat_y:
        print("Genehmigt. You win.")
        break
else:
    print(f"Keine Versuche mehr. Die Lösung war: {x}{y}")
