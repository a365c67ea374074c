# Author: Yevgenia Thorncastle
# Description: prints a circulant square

import sys

dimension = int(sys.argv[1])
top_left = int(sys.argv[2])

if top_left > dimension - 1 or top_left < 0:
    print("That top left number is not allowed.")
else:
    # the offset grows by one every row
    for offset in range(top_left, top_left + dimension):
        for column in range(dimension):
            print((column - offset) % dimension, end=" ")
        print()
