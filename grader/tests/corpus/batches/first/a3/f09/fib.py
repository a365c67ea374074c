#!/usr/bin/env python3
"""Print the nth Fibonacci number and a golden-ratio estimate.

Author: Octavia Placeholder
Date:   2024-10-19
"""
import argparse
from functools import lru_cache


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("n", type=int)
    n = parser.parse_args().n
    for k in range(n):  # warm the cache so recursion stays shallow
        fib(k)
    print(f"F_{n} = {fib(n)}")
    print(f"F_{n}/F_{n - 1} =", "infinity" if n == 1 else f"{fib(n) / fib(n - 1):.10f}")
