# by Tuck Pretendo 10-16
# does the letter guessing
import sys
import random
tries = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    L1 = random.choice(list("bellingham"))
    L2 = random.choice(list("bellingham"))
if sys.argv[2] == "DEBUG":
    L1 = sys.argv[3]
    L2 = sys.argv[4]
print("theres 2 letters, find them")
f1 = "no"
f2 = "no"
while tries != 0:
    print("type letter")
    g = input()
    hit = "no"
    if f1 == "no":
        if g == L1:
            print("got letter one")
            f1 = "yes"
            hit = "yes"
        else:
            print("not letter one")
    if f2 == "no":
        if g == L2:
            print("got letter two")
            f2 = "yes"
            hit = "yes"
        else:
            print("not letter two")
    if f1 == "yes":
        if f2 == "yes":
            print("You Win")
            exit()
    if hit == "no":
        tries = tries - 1
print("out of trys. was " + L1 + " and " + L2)
