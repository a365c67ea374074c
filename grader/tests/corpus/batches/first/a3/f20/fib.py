# Penny Makebelieve - 23 Oct - Fibonacci and phi
import sys
from fractions import Fraction
n = int(sys.argv[1])
lo, hi = 0, 1
for _ in range(n - 1):
    lo, hi = hi, lo + hi
if n == 1:
    print("Approximation of phi: infinity")
else:
    print("Approximation of phi:", float(Fraction(hi, lo)))
print("Fibonacci number:", hi)
