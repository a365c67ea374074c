# Author: Wendeline Puddlefoot
# Date: 10/21/2024
# Prints a circulant matrix
import sys

side = int(sys.argv[1])
corner = int(sys.argv[2])
if corner not in range(side):
    sys.exit("The corner has to be from 0 to " + str(side - 1))
row = list(range(corner, side)) + list(range(corner))
print("Here is your", side, "x", side, "matrix starting at", corner)
for _ in range(side):
    print(row)
    row.insert(0, row.pop())  # last one moves to the front
