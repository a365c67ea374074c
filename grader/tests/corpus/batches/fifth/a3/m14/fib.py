# Case file: the Fibonacci affair (finds f(n) and the golden ratio)
# Written by Hercule Faux on 12 October 2024
import sys

BOLD, OFF = "\033[1;33m", "\033[0m"
n = int(sys.argv[1])
pair = (0, 1)
for _ in range(n - 1):
    pair = (pair[1], sum(pair))
print("After a long night on the case, I can reveal that")
print(f"  F({n}) = {BOLD}{pair[1]}{OFF}")
print(f"  and its predecessor was {pair[0]},")
verdict = "Infinity" if n == 1 else "%.12f" % (pair[1] / pair[0])
print(f"  which puts φ at {BOLD}{verdict}{OFF} (the true value is 1.61803398875).")
