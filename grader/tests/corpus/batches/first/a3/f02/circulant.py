# Barnaby Quillfeather, Oct 20
# makes the circulant square
import sys
n = int(sys.argv[1])
t = int(sys.argv[2])
if t < 0 or t >= n:
    print("nope, top left is out of range")
else:
    for r in range(n):
        for c in range(n):
            print((t + c - r) % n, end=" ")
        print()
