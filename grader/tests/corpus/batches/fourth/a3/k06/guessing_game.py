import sys
import random
n = sys.argv[1]
if sys.argv[2] == "PLAYER":
    l1 = random.choice("bellingham")
    l2 = random.choice("bellingham")
else:
    l1 = sys.argv[3]
    l2 = sys.argv[4]
print("guess the letters")
print(l1, l2) #test
f1 = f2 = False
while n > 0:
    g = input("guess: ")
    n -= 1
    if not f1:
        f1 = g == l1
        print("first letter right" if f1 else "first letter wrong")
    if not f2:
        f2 = g == l2
        print("second letter right" if f2 else "second letter wrong")
    if f1 and f2:
        print("You win")
        exit()
print("you lose it was", l1, l2)
