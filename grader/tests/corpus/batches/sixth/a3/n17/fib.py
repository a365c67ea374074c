# NOSTALGIASOFT MATH PAK: Fibonacci term and golden ratio
# (c) Rex Retrofake, 10/08/2024
import sys

n = int(sys.argv[1])
before, term = 0, 1
for _ in range(n - 1):
    before, term = term, before + term
print("**** MATH PAK 64 ****")
print(f"{'N':<6}{'FIB(N)':<26}PHI")
print(f"{n:<6}{term:<26}", f"{term / before:.9f}" if before else "INFINITY")
print("READY.")
