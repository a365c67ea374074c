#Rue Bogus
#10/18/24
#guess the letters
import sys
import random
n=int(sys.argv[1])
if sys.argv[2]=="PLAYER":
    s=random.choice("bellingham")+random.choice("bellingham")
else:
    s=sys.argv[3]+sys.argv[4]
print("Guess 2 letters from bellingham")
one=0
two=0
going=True
while going:
    g=input("Guess:")
    if one==0 and g!=s[0]:
        print("First is not",g)
    if one==0 and g==s[0]:
        print("First is",g+"!")
        one=1
    if two==0 and g!=s[1]:
        print("Second is not",g)
    if two==0 and g==s[1]:
        print("Second is",g+"!")
        two=1
    n-=1
    if one+two==2:
        print("You win")
        going=False
    elif n<=0:
        print("Your out of guesses. Letters:",s[0],s[1])
        going=False
