#Dashiell Okonkwo-Brandt
#10-23-24
#letter guessing game
import sys
import random
t=int(sys.argv[1])
w="bellingham"
if sys.argv[2]=="PLAYER":
    l1=w[random.randint(1,9)]
    l2=w[random.randint(1,9)]
if sys.argv[2]=="DEBUG":
    l1=sys.argv[3]
    l2=sys.argv[4]
print("guess my 2 letters")
a=0
b=0
while t>0:
    g=input("letter?")
    if a==0 and g!=l1:
        print("letter 1 isnt",g)
    if a==0 and g==l1:
        print("you got letter 1")
        a=1
    if b==0 and g!=l2:
        print("letter 2 isnt",g)
    if b==0 and g==l2:
        print("you got letter 2")
        b=1
    if a+b==2:
        print("you win")
        quit()
    t=t-1
print("you lose it was",l1+l2)
