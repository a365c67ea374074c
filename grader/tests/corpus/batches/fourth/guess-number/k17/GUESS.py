# GUESS THE NUMBER - Rex Floppydisk
import random
import sys

SECRET = 0

def Display_Title():
    # SPLASH SCREEN
    print("**** GUESS THE NUMBER V1.0 ****")

def Play_Game():
    # ONE GAME
    global SECRET
    SECRET = random.randint(1, 10)
    print("NUMBER LOADED. RANGE 1-10.")
    while 1:
        G = int(input("? "))
        if G < SECRET: print("TOO LOW")
        if G > SECRET: print("TOO HIGH")
        if G == SECRET:
            print("YOU GUESSED IT")
            return

def Main():
    Display_Title()
    RUN = "YES"
    while RUN == "YES":
        Play_Game()
        if input("PLAY AGAIN (Y/N)? ").upper() not in ("Y", "YES"):
            print("END OF LINE")
            sys.exit()

Main()
