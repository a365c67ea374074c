# Wynne Abernathy-Soto 10/25/2024 A3 part 3, game for guessing letters
import sys
import random
Tries=int(sys.argv[1])
Mode=str(sys.argv[2])
if Mode=="PLAYER" :
    One=random.choice("bellingham")
    Two=random.choice("bellingham")
else :
    One=str(sys.argv[3])
    Two=str(sys.argv[4])
print("Guess the 2 secret letters. Good luck")
OneDone=False
TwoDone=False
Win=False
while Tries!=0 and Win==False :
    Guess=str(input("Guess a letter "))
    if OneDone==False :
        if Guess==One :
            OneDone=True
            print("Yes",Guess,"is the first letter")
        else :
            print("No",Guess,"is not the first letter")
    if TwoDone==False :
        if Guess==Two :
            TwoDone=True
            print("Yes",Guess,"is the second letter")
        else :
            print("No",Guess,"is not the second letter")
    if OneDone==True and TwoDone==True :
        Win=True
    Tries=Tries-1
if Win==True :
    print("You win")
else :
    print("Out of tries. The secret letters were {One} and {Two}")
