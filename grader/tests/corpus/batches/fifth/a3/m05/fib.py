# fib.py - Ines Imaginary - 2024-10-13
# Calculates the nth Fibonacci number and the golden ratio.
import sys


def fib(n):
    """Return the nth Fibonacci number."""
    low, high = 0, 1
    for _ in range(n):
        low, high = high, low + high
    return low


n = int(sys.argv[1])
print(fib(n))
print(fib(n) / fib(n - 1) if n > 1 else "infinity")
