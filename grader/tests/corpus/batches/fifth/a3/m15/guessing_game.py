# Kit Unperson 10/17
# letter game
import sys
import random
n = int(sys.argv[1])
if sys.argv[2] != "PLAYER":
    a = sys.argv[3]
    b = sys.argv[4]
else:
    a = "bellingham"[random.randint(0, 9)]
    b = "bellingham"[random.randint(0, 9)]
print("find 2 letters")
for i in range(n):
    g = input("letter: ")
    if a != "-":
        if g == a:
            print("first is right")
            a = "-"  # cross it off
        else:
            print("first is wrong")
    if b != "-":
        if g == b:
            print("second is right")
            b = "-"
        else:
            print("second is wrong")
    if a + b == "--":
        print("You win")
        sys.exit()
print("no guesses left, letters:", a, b)
