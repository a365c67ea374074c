# CSCI 141, Assignment 3
# Sunil Samplekar
# October 10, 2024
# Builds and prints a circulant matrix.
import sys

side = int(sys.argv[1])
corner = int(sys.argv[2])
if corner in range(side):
    doubled = list(range(side)) * 2
    for row in range(side):
        begin = (corner - row) % side
        print(*doubled[begin:begin + side])
else:
    print("Second argument must be from 0 to {}.".format(side - 1))
