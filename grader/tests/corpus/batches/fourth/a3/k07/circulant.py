'''
Author: Ignatius Fogbottom
Date: 2024-10-18
Purpose: build and show a circulant matrix
'''
import sys

side_length = int(sys.argv[1])
corner = int(sys.argv[2])
if 0 <= corner <= side_length - 1:
    print("Here is your {0} x {0} matrix:".format(side_length))
    row = [(corner + i) % side_length for i in range(side_length)]
    for i in range(side_length):
        print(row)
        row = row[-1:] + row[:-1]  # shift right
else:
    print("Second argument needs to be from 0 to {}.".format(side_length - 1))
