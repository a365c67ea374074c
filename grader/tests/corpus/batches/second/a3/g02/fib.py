#!/usr/bin/env python3
"""
Golden Ratio Explorer v2.1
:author: Octavia Placeholder
:date: 2024-10-11
"""
import argparse
from decimal import Decimal
from functools import lru_cache

PHI = (1 + Decimal(5).sqrt()) / 2


@lru_cache(maxsize=None)
def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


parser = argparse.ArgumentParser()
parser.add_argument("n", type=int)
n = parser.parse_args().n
for warm in range(n):  # fill cache so the stack stays small
    fib(warm)
print(f"{'Index':.<20}{n}")
print(f"{'Value':.<20}{fib(n):,}")
print(f"{'Digits':.<20}{len(str(fib(n)))}")
if n == 1:
    print(f"{'Estimate':.<20}Infinity")
else:
    estimate = Decimal(fib(n)) / fib(n - 1)
    print(f"{'Estimate':.<20}{estimate:.15f}")
    print(f"{'Error':.<20}{float(abs(estimate - PHI)):.2e}")
