# Author: Shonda Specimen
# Date: 10-6-24
# Description: Circulant printer
import sys
side = int(sys.argv[1])
top = int(sys.argv[2])
if top > side - 1 or top < 0:
    print("Top left has to be 0 -", side - 1)
else:
    for row in range(side, 0, -1):
        for col in range(top, top + side):
            print((row + col) % side, end=" ")
        print()
