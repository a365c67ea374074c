# Dorrit Dummyson 10/16
# letter guesing game
import sys, random
left = int(sys.argv[1])
L = ["b", "e", "l", "i", "n", "g", "h", "a", "m"]
if sys.argv[2] == "PLAYER":
    one = L[random.randrange(len(L))]
    two = L[random.randrange(len(L))]
else:
    one = sys.argv[3]
    two = sys.argv[4]
print("find the two letters")
need1 = "yes"
need2 = "yes"
while left > 0:
    g = input("> ")
    left = left - 1
    if need1 == "yes":
        if g == one:
            print("got letter one")
            need1 = "no"
        else:
            print("letter one isnt", g)
    if need2 == "yes":
        if g == two:
            print("got letter two")
            need2 = "no"
        else:
            print("letter two isnt", g)
    if need1 == "no" and need2 == "no":
        print("You win")
        break
if left == 0:
    print("you loose, out of guesses. letters:", one, two)
