"""Fibonacci number and golden ratio estimate.

Author: Philippa Strandquist
Date: Oct. 24, 2024
"""
import math
import sys

n = int(sys.argv[1])
sequence = [0, 1]
for position in range(2, n + 1):
    sequence.append(sequence[position - 1] + sequence[position - 2])

# the first ratio would divide by zero
if n > 1:
    golden = sequence[n] / sequence[n - 1]
else:
    golden = math.inf

print("Term:", sequence[n])
print("Ratio:", golden)
