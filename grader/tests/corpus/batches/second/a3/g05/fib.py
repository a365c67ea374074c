"""Compute the nth Fibonacci number and estimate the golden ratio."""
import sys


def fibonacci_pair(n: int) -> tuple[int, int]:
    """Return (f(n-1), f(n))."""
    previous, current = 0, 1
    for _ in range(n - 1):
        previous, current = current, previous + current
    return previous, current


if __name__ == "__main__":
    # Step 1: Parse the input
    n = int(sys.argv[1])
    previous, current = fibonacci_pair(n)
    # Step 2: Handle division by zero gracefully
    ratio = current / previous if previous else float("inf")
    print(f"Fibonacci number f({n}): {current}")
    print(f"Golden ratio estimate: {ratio}")
