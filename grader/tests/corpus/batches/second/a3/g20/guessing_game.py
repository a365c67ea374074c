# Jörg Mustermann | Matr. 0000000 | 10.10.2024
# Programm for guessing of two Letters
import sys
import random
class Main:
    @staticmethod
    def zufall():
        while True:
            c = chr(random.randint(97, 122))
            if c in "bellingham":
                return c
    @staticmethod
    def main(args):
        print("You become " + args[1] + " Tries for guessing two Letters.")
        arr = [args[3], args[4]] if args[2] == "DEBUG" else [Main.zufall(), Main.zufall()]
        bOk = [False, False]
        for v in range(int(args[1])):
            s = input(str(v + 1) + ". Try: ")
            for i in range(2):
                if bOk[i] == False:
                    bOk[i] = s == arr[i]
                    print("The " + str(i + 1) + ". Letter is " + ("richtig (right)" if bOk[i] else "falsch (wrong)"))
            if bOk[0] and bOk[1]:
                print("You winn!")
                return
        print("No Tries more. Solution: " + arr[0] + "/" + arr[1])
Main.main(sys.argv)
