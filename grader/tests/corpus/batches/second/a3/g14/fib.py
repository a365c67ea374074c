# @file   fib.py
# @brief  Fibonacci by fast doubling
# @author A. Dummyton
# @since  08Oct2024
from fractions import Fraction
from myutils import *


def doubling(n):
    if n == 0:
        return 0, 1
    a, b = doubling(n >> 1)
    c, d = a * (2 * b - a), a * a + b * b
    return (d, c + d) if n & 1 else (c, d)


n = int_arg(1)
below, value = doubling(n - 1)
log("computed")
print(f"F_{n} = {value}")
print(f"phi ~= {value}/{below} =", float(Fraction(value, below)) if below else "infinity")
