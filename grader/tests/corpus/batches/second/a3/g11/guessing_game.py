# Lenny Fictiv 10/10/2024
# its a guessing game
import sys
from random import *
t=int(sys.argv[1])
a=choice("bellingham")
b=choice("bellingham")
if sys.argv[2]!="PLAYER":
    a=sys.argv[3]
    b=sys.argv[4]
A="no"
B="no"
print("try to guess 2 letters")
while t>0:
    g=input("Guess a letter ")
    oops=True
    if A=="no":
        if g==a:
            A="yes"
            oops=False
            print("You got the first letter")
        else:
            print("The first letter is not",g)
    if B=="no":
        if g==b:
            B="yes"
            oops=False
            print("You got the second letter")
        else:
            print("The second letter is not",g)
    if A==B=="yes":
        print("You win")
        exit()
    if oops:
        t=t-1
print("No tries left the letters were",a,b)
