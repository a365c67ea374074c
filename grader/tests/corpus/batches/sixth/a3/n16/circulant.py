# Author: Greta Exampleby
# Date:
# This program prints a circulant matrix.
import sys

side = int(sys.argv[1])
top = int(sys.argv[2])
if top >= 0 and top < side:
    for row in range(side):
        for col in range(side):
            print((top + row + col) % side, end=" ")
        print()
else:
    print("The top left number is not in the valid range.")
