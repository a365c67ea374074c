# Author: Marit Oyelaran
# Date: 10/21/2024
# Description: Prints a circulant matrix of a given size.

import sys

side = int(sys.argv[1])
corner = int(sys.argv[2])

if corner < 0 or corner >= side:
    print("Top left must be from 0 to", side - 1)
else:
    for row in range(side):
        for col in range(side):
            # goes up across a row, goes down along a column
            print((corner + col - row) % side, end=" ")
        print()
