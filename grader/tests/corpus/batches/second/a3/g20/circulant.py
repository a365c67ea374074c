# Jörg Mustermann | Matr. 0000000 | 10.10.2024
# Programm for the cyclic Matrix
import sys
class Main:
    @staticmethod
    def main(args):
        iN, iStart = int(args[1]), int(args[2])
        if iStart < 0 or iStart >= iN:
            print("Fehler: false Startvalue", file=sys.stderr)
            return
        for z in range(iN):
            print("( " + "; ".join(str((iStart + s - z) % iN) for s in range(iN)) + " )")
Main.main(sys.argv)
