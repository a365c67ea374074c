# Jörg Mustermann | Aufgabe 4
import random
class Spiel:
    @staticmethod
    def displayTitle():
        print("Zahlenraten - Guess the Number (1 bis 10)")
    @staticmethod
    def playGame():
        iZahl = random.randint(a=1, b=10)
        bFertig = False
        while bFertig == False:
            iTipp = int(input("Your Tipp: "))
            if iTipp < iZahl:
                print("Zu klein / Too low")
            else:
                if iTipp > iZahl:
                    print("Zu groß / Too high")
                else:
                    print("Richtig / You guesed it")
                    bFertig = True
def main():
    Spiel.displayTitle()
    sWeiter = "yes"
    while sWeiter == "yes":
        Spiel.playGame()
        sWeiter = input("Nochmal? Once more? <yes|no> ")
main()
