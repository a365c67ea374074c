#Name Yara Unrealova
#Date october 17
#What it does: player guess two letter
import sys
from random import *
N=int(sys.argv[1])
A=choice("bellingham")
B=choice("bellingham")
if sys.argv[2]=="DEBUG":
    A=sys.argv[3]
    B=sys.argv[4]
print("i think two letter, you guess")
hasA=hasB=False
for i in range(N):
    g=input("you guess is: ")
    if g==A and not hasA:
        hasA=True
        print("first letter is good")
        if not hasB: print("second letter is not good")
    elif g==B and not hasB:
        hasB=True
        if not hasA: print("first letter is not good")
        print("second letter is good")
    else:
        if not hasA: print("first letter is not good")
        if not hasB: print("second letter is not good")
    if hasA and hasB:
        print("You win")
        quit()
print("guesses finish. letters is",A,"and",B)
