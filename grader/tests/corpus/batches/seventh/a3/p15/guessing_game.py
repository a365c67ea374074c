#Osric Nakagawa-Bell
#oct 25th
#you guess 2 letters and it says if your right
import sys
from random import *
def pick():
    r=randint(1,9)
    if r==1: return "b"
    if r==2: return "e"
    if r==3: return "l"
    if r==4: return "i"
    if r==5: return "n"
    if r==6: return "g"
    if r==7: return "h"
    if r==8: return "a"
    if r==9: return "m"
if sys.argv[2]=="DEBUG":
    s1=sys.argv[3];s2=sys.argv[4]
else:
    s1=pick();s2=pick()
keep1=s1;keep2=s2
print("theres 2 letters from bellingham, guess them")
c=0
while True:
    if s1==None and s2==None:
        print("you win!!!!")
        break
    if c==int(sys.argv[1]):
        print("your out of guesses the awnser was",keep1,keep2)
        break
    g=input(">")
    c+=1
    if s1!=None:
        if g==s1:
            print("1st letter corect");s1=None
        else:
            print("1st letter wrong")
    if s2!=None:
        if g==s2:
            print("2nd letter corect");s2=None
        else:
            print("2nd letter wrong")
