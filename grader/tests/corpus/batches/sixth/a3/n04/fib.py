# Name: Petra Placeholder
# Date: 2024-10-11
# Computes f(n) and approximates the golden ratio
import sys


def fib(n):
    """Return the nth Fibonacci number."""
    low, high = 0, 1
    for _ in range(n):
        low, high = high, low + high
    return low


n = int(sys.argv[1])
print(f"f({n}) = {fib(n)}")
print("phi is about", fib(n) / fib(n - 1) if n > 1 else "infinity")
