# Author: Greta Exampleby
# Date: 15 Oct 2024
# This program prints Fibonacci number n and the golden ratio.
import sys

n = int(sys.argv[1])
first = 0
second = 1
count = 1
while count < n:
    total = first + second
    first = second
    second = total
    count += 1
ratio = "infinity"
if n > 1:
    ratio = second / first
print(second)
print(ratio)
