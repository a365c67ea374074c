# Author: Posy Dandelion
# Date: Oct 21, 2024
# Calculates the nth fibonacci number and the golden ratio
import sys

n = int(sys.argv[1])
last = 0
fib = 1
for i in range(n):
    new = last + fib
    last = fib
    fib = new
print("Fibonacci number:", fib)
# avoid dividing by zero
if last == 0:
    print("Golden ratio: infinity")
else:
    print("Golden ratio:", fib / last)
