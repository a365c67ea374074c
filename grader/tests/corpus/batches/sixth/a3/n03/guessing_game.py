#ozzie madeup
#oct 16
#gess the 2 letters game
import sys
import random
n=int(sys.argv[1])
w="bellingham"
x=w[random.randint(0,9)]
y=w[random.randint(0,9)]
if sys.argv[2]=="DEBUG":
    x=sys.argv[3]
    y=sys.argv[4]
print("gess my 2 leters there from bellingham")
f1=0
f2=0
while True:
    if f1+f2==2:
        print("you win")
        break
    if n==0:
        print("no more gesses it was "+x+y)
        break
    g=input("leter? ")
    n=n-1
    if f1==0 and g!=x:
        print("1st rong")
    if f1==0 and g==x:
        print("1st corect")
        f1=1
    if f2==0 and g!=y:
        print("2nd rong")
    if f2==0 and g==y:
        print("2nd corect")
        f2=1
