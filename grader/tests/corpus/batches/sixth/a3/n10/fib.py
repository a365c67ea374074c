# Author: Marnie Mockford
# Date: 10/14/2024
# Purpose: print the nth Fibonacci number and estimate the golden ratio
import math
import sys

def fibonacci(k):
    # closed formula from my math class
    root = math.sqrt(5)
    return round(((1 + root) / 2) ** k / root)

n = int(sys.argv[1])
print("Fibonacci number:", fibonacci(n))
if n == 1:
    print("Golden ratio: infinity")
else:
    print("Golden ratio:", fibonacci(n) / fibonacci(n - 1))
