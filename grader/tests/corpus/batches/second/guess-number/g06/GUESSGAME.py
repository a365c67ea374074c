#*** DARLA MADEUP *** PROJECT ***
import random
def Display_Title():
    print("*** THE GUESSING GAME ***")
    print("I SAY TOO LOW OR TOO HIGH UNTILL I SAY YOU GUESSED IT")
def Play_Game():
    N = random.randint(1, 10)
    done = 0
    while done == 0:
        T = input("TYPE 1 THRU 10 ")
        if T == "1": G = 1
        elif T == "2": G = 2
        elif T == "3": G = 3
        elif T == "4": G = 4
        elif T == "5": G = 5
        elif T == "6": G = 6
        elif T == "7": G = 7
        elif T == "8": G = 8
        elif T == "9": G = 9
        elif T == "10": G = 10
        else:
            print("THATS NOT ALOUD")
            continue
        if G < N: print("TO LOW")
        if G > N: print("TO HIGH")
        if G == N: done = 1
    print("YOU GUESSED IT!!!")
def Main():
    Display_Title()
    A = "Y"
    while A == "Y":
        Play_Game()
        A = input("TYPE Y TO GO AGEN OR N TO STOP ")
Main()
