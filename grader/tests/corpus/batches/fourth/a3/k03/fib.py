"""Fibonacci numbers and the golden ratio.

Ondine Marzipan, 20 October 2024
"""
import sys


def fib_pair(n):
    """Return f(n-1) and f(n)."""
    older, newer = 0, 1
    for _ in range(1, n):
        older, newer = newer, older + newer
    return older, newer


if __name__ == "__main__":
    n = int(sys.argv[1])
    older, newer = fib_pair(n)
    print(f"f({n}) = {newer}")
    try:
        print(f"phi ~ {newer}/{older} = {newer / older:.10f}")
    except ZeroDivisionError:
        print("phi ~ infinity")
