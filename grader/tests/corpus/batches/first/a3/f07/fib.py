'''Marzipan Oddsocks / CSCI 141 / Oct. 17th
Finds Fibonacci number n and how close we get to the golden ratio'''
import sys
n = int(sys.argv[1])
if n == 1:
    print("The Fibonacci number at position 1 is 1 and the ratio is infinity.")
else:
    x = 1
    y = 1
    for step in range(3, n + 1):
        y = x + y
        x = y - x
    print("The Fibonacci number at position {} is {} and the ratio is {}.".format(n, y, y / x))
