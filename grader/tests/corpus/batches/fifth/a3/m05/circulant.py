# circulant.py - Ines Imaginary - 2024-10-13
# Prints a circulant matrix of a given size.
import sys

length = int(sys.argv[1])
first = int(sys.argv[2])
if first > length or first < 0:
    print("Invalid top left number.")
else:
    for i in range(length):
        print(" ".join(str(j % length) for j in range(first - i, first - i + length)))
