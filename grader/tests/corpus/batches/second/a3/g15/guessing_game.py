#marisol testcase
#oct 10 2024
#game were you guess letters
import sys
import random
if sys.argv[2]=="PLAYER":
    l1=random.choice("bellingham")
    l2=random.choice("bellingham")
if sys.argv[2]=="DEBUG":
    l1=sys.argv[3]
    l2=sys.argv[4]
print("guess the 2 secret letters")
k1=False
k2=False
for i in range(int(sys.argv[1])):
    g=input("your guess: ")
    if g==l1 and not k1:
        k1=True
        print("you guessed the first letter")
        if not k2: print("the second letter is not",g)
    elif g==l2 and not k2:
        k2=True
        print("you guessed the second letter")
        if not k1: print("the first letter is not",g)
    else:
        if not k1: print("the first letter is not",g)
        if not k2: print("the second letter is not",g)
    if k1 and k2:
        print("you win")
        break
if not(k1 and k2):
    print("out of guesses. it was",l1,"and",l2)
