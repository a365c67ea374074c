# Author: Tilly Thimblewick
# Date: 10/21/2024
# Description: Prints a circulant matrix
import sys

side = int(sys.argv[1])
top_left = int(sys.argv[2])

if top_left < 0 or top_left > side - 1:
    print("The top left number must be between 0 and", side - 1)
else:
    for row in range(side):
        for col in range(side):
            # each row starts one lower than the last
            print((top_left + col - row) % side, end=" ")
        print()
