# Hänschen Erfunden, 20.10.2024
# Ratespiel mit zwei geheimen Buchstaben
import itertools
import random
import sys

def runde(rest, offen, bisher):
    if not offen:
        print("You win!")
    elif rest == 0:
        print("Keine Versuche mehr. Lösung:", geheim[0], "und", geheim[1])
    else:
        tipp = input(f"Versuch Nr. {len(bisher) + 1}, dein Buchstabe: ")
        for i in offen:
            print(f"Buchstabe {i + 1}:", "richtig" if geheim[i] == tipp else "falsch")
        runde(rest - 1, [i for i in offen if geheim[i] != tipp], bisher + [tipp])

print("Errate zwei Buchstaben aus dem Wort bellingham.")
if sys.argv[2] == "DEBUG":
    geheim = (sys.argv[3], sys.argv[4])
else:
    geheim = random.choice(list(itertools.product("bellingham", repeat=2)))
runde(int(sys.argv[1]), [0, 1], [])
