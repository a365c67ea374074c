# Wren Applesauce - 10/19/24 - A3 part 1, golden ratio from Fibonacci numbers
from sys import argv
n = int(argv[1])
if n == 1: # special case, cant divide by 0
    print("Fibonacci: 1")
    print("Ratio: infinity")
else:
    a, b = 1, 1
    for k in range(2, n):
        a, b = b, a + b
    print("Fibonacci:", b)
    print("Ratio:", round(b / a, 5))
