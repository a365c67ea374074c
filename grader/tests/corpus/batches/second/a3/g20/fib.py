# Jörg Mustermann | Matr. 0000000 | 10.10.2024
# Programm for the Fibonacci-Numbers
import sys
class Main:
    @staticmethod
    def main(args):
        iN = int(args[1])
        iAlt, iNeu = 0, 1
        for i in range(1, iN):
            iAlt, iNeu = iNeu, iAlt + iNeu
        print("The " + str(iN) + ". Fibonacci-Number: " + str(iNeu))
        print("Golden Cut: " + ("infinity" if iAlt == 0 else str(iNeu / iAlt)))
Main.main(sys.argv)
