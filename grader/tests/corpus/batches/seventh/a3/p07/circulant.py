# Author: Noor Halvorsrud
# Date: 2024-10-20
# Program to print a circulant matrix

import sys

side_length = int(sys.argv[1])
first_number = int(sys.argv[2])

if first_number >= side_length or first_number < 0:
    print("Error: second argument out of range")
    sys.exit(1)

# each row is shifted by one
for r in range(side_length):
    line = []
    for c in range(side_length):
        line.append(str((first_number + r + c) % side_length))
    print(" ".join(line))
