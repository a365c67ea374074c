# Author: Noor Halvorsrud
# Date: 2024-10-20
# Program to print a Fibonacci number and approximate phi

import sys

n = int(sys.argv[1])
smaller = 0
larger = 1

# add up the terms
for step in range(n):
    total = smaller + larger
    smaller = larger
    larger = total

print("Fibonacci:", larger)
if n == 1:
    print("Phi: infinity")
else:
    print("Phi:", larger / smaller)
