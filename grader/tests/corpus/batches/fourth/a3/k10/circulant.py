# Clementine Hobnob
# CSCI 141, 10/22
# Prints out a circulant matrix
import sys
side = int(sys.argv[1])
start = int(sys.argv[2])
if start < 0 or start >= side:
    print("Top left number is not in range")
    sys.exit
for r in range(side):
    for c in range(side):
        print((start + c) % side, end=" ")
    start = start - 1
    print()
