# CSCI 141 A3
# Yara Examplova
# Fall 2024, October 16
# This program prints a circulant matrix.

import sys

side_length = int(sys.argv[1])
top_left = int(sys.argv[2])

if 0 <= top_left < side_length:
    width = len(str(side_length - 1))
    for shift in range(side_length, 0, -1):
        for column in range(side_length):
            print(str((top_left + shift + column) % side_length).rjust(width), end=" ")
        print()
else:
    print("Please choose a top left number from 0 to", side_length - 1)
