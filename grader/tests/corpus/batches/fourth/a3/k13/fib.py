#!/usr/bin/env python3
# Author: Zephyrine Cogsworth
# Date: 17 Oct 2024
# Description: nth Fibonacci number and estimate of phi, with a generator
import sys

def terms():
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b

if len(sys.argv) != 2:
    print("usage: fib.py n")
    sys.exit(1)
n = int(sys.argv[1])
source = terms()
seen = [next(source) for _ in range(n + 1)]
print(f"n = {n}")
print(f"Fibonacci number: {seen[-1]:,}")
print("Golden ratio estimate:", "infinity" if n == 1 else seen[-1] / seen[-2])
