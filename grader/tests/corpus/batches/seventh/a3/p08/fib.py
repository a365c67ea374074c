#!/usr/bin/env python3
# fib.py -- Casimir Adeyemi-Lund -- Wed Oct 23 2024
# Reports one Fibonacci term plus the golden ratio estimate it gives.
import sys

GOLD = "\033[93m"
RESET = "\033[0m"


def ordinal(k):
    """1 -> 1st, 12 -> 12th and so on."""
    if 10 <= k % 100 <= 20:
        return f"{k}th"
    return str(k) + {1: "st", 2: "nd", 3: "rd"}.get(k % 10, "th")


try:
    index = int(sys.argv[1])
except (IndexError, ValueError):
    sys.exit("usage: fib.py N")

before, term = 1, 0
for _ in range(index):
    before, term = term, before + term

print("NostalgiaSoft MathPak v2.1")
print(f"The {ordinal(index)} Fibonacci number is {GOLD}{term}{RESET}.")
try:
    print(f"That puts the golden ratio near {GOLD}{term / before:.5f}{RESET}.")
except ZeroDivisionError:
    print(f"That puts the golden ratio near {GOLD}infinity{RESET}.")
