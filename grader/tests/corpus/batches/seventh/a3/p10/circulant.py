"""Print a circulant grid of numbers.

Author: Philippa Strandquist
Date: Oct. 24, 2024
"""
import sys

n = int(sys.argv[1])
start = int(sys.argv[2])

if start < 0 or start > n - 1:
    print("The starting number needs to be at least 0 and less than", n)
    sys.exit()

counter = start
for row in range(n):
    for column in range(n):
        print(counter % n, end=" ")
        counter += 1
    counter -= 1  # next row begins with the number this one ended on
    print()
