# Author: Posy Dandelion
# Date: Oct 21, 2024
# Prints a circulant matrix of any size
import sys

size = int(sys.argv[1])
topLeft = int(sys.argv[2])
if topLeft > size - 1 or topLeft < 0:
    print("Sorry,", topLeft, "is not a valid top left number.")
    exit()
number = topLeft
for row in range(size):
    for column in range(size):
        print(number % size, end="  ")
        number += 1
    number -= 1 # repeat the last number on the next row
    print("\n")
