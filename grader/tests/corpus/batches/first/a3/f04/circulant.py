# Name: Tobias Madeupson
# Date: October 18, 2024
# Description: Draws a circulant matrix.
import sys

size = int(sys.argv[1])
start = int(sys.argv[2])
if start > size or start < 0:
    print("Error: invalid top left number")
    sys.exit(1)
for i in range(size):
    line = ""
    for j in range(size):
        line += str((start + j) % size) + " "
    print(line)
    start -= 1
