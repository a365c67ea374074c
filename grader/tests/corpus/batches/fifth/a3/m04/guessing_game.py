#name: dewey nobody
#date: oct 16
#game were you gess 2 letters
import sys,random
n=int(sys.argv[1])
l=['b','e','l','i','n','g','h','a','m']
random.shuffle(l)
x=l[0]
random.shuffle(l)
y=l[0]
if sys.argv[2]=="DEBUG":
    x=sys.argv[3]
    y=sys.argv[4]
print("gess my 2 leters")
stage=0 #0 none 1 has first 2 has second 3 done
while n>0 and stage!=3:
    g=input("leter? ")
    n=n-1
    if stage==0:
        if g==x and g==y:
            stage=3
        elif g==x:
            print("1st corect, 2nd rong")
            stage=1
        elif g==y:
            print("1st rong, 2nd corect")
            stage=2
        else:
            print("both rong")
    elif stage==1:
        if g==y:
            stage=3
        else:
            print("2nd rong")
    else:
        if g==x:
            stage=3
        else:
            print("1st rong")
if stage==3:
    print("you win")
else:
    print("no more gesses it was",x,y)
