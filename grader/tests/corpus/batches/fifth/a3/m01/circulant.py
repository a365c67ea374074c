# Author: Petra Placeholder
# Date: October 14, 2024
# Description: Prints a circulant matrix.
import sys

side = int(sys.argv[1])
top_left = int(sys.argv[2])
if top_left < 0 or top_left >= side:
    print("The top left number must be between 0 and", side - 1)
    sys.exit()
for row in range(side):
    for col in range(side):
        print((top_left + col - row) % side, end=" ")
    print()
