# Otto Wigglesworth
# letter guessing game
import sys
import random
n = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    c1 = random.choice("bellingham")
    c2 = random.choice("bellingham")
else:
    c1 = sys.argv[3]
    c2 = sys.argv[4]
print("guess the 2 letters im thinking of")
r1 = False
r2 = False
for i in range(n):
    g = input("guess " + str(i + 1) + ": ")
    if r1 != True:
        if g == c1:
            print("you got the first letter")
            r1 = True
        else:
            print("the first letter isnt " + g)
    if r2 != True:
        if g == c2:
            print("you got the second letter")
            r2 = True
        else:
            print("the second letter isnt " + g)
    if r1 and r2:
        print("You win")
        exit
if not (r1 and r2):
    print("out of tries, the letters were " + c1 + " and " + c2)
