# Kip Nobody, oct 18, game were you guess letters
import sys, random
n = int(sys.argv[1])
if sys.argv[2] != "DEBUG":
    s1 = random.choice(list("bellingham"))
    s2 = random.choice(list("bellingham"))
else:
    s1 = sys.argv[3]
    s2 = sys.argv[4]
print("guess 2 letters")
a = b = False
while n > 0:
    g = input("go: ")
    good = False
    if a == False:
        if g == s1:
            a = good = True
            print("yep thats letter 1")
        else:
            print("not letter 1")
    if b == False:
        if g == s2:
            b = good = True
            print("yep thats letter 2")
        else:
            print("not letter 2")
    if a and b:
        print("YOU WIN")
        sys.exit()
    if good:
        continue
    n -= 1
print("out of turns. was " + s1 + " " + s2)
