#Name: Brody Notreal
#Date: 10/8
#guesing game
import sys,random
print("guess my 2 letters")
if sys.argv[2]=="PLAYER":
    x=random.choice("bellingham")
    y=random.choice("bellingham")
else:
    x=sys.argv[3]
    y=sys.argv[4]
gotx=0
goty=0
for i in range(int(sys.argv[1])):
    g=input("letter? ")
    if g==x:
        gotx=1
        print("first letter is rite")
    else:
        print("first letter isnt",g)
    if g==y:
        goty=1
        print("second letter is rite")
    else:
        print("second letter isnt",g)
    if gotx+goty==2:
        print("You win")
        quit()
print("out of guesses its",x,"and",y)
