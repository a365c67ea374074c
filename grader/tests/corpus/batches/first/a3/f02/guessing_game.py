# Barnaby Quillfeather, Oct 20
# guess the two letters
import sys, random
left = int(sys.argv[1])
print("guess my 2 letters, they come from bellingham")
if sys.argv[2] == "PLAYER":
    x, y = random.sample("bellingham", 2)
else:
    x, y = sys.argv[3:5]
gotx = goty = False
while left > 0:
    g = input("> ")
    left -= 1
    if not gotx:
        gotx = g == x
        print("letter 1:", "yep" if gotx else "nope")
    if not goty:
        goty = g == y
        print("letter 2:", "yep" if goty else "nope")
    if gotx and goty:
        print("you win!!")
        quit()
print("no more guesses. it was " + x + y)
