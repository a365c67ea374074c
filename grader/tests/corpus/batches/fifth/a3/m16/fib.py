# CSCI 141 A3
# Yara Examplova
# Fall 2024, October 16
# This program prints a Fibonacci number and the ratio to the one before it.

import sys

index = int(sys.argv[1])

# start from f(0) and f(1) and move up
f_prev = 0
f_curr = 1
for count in range(2, index + 1):
    f_curr = f_curr + f_prev
    f_prev = f_curr - f_prev

print("Fibonacci number:", f_curr)
print("Golden ratio approximation: ", end="")
if index == 1:
    print("infinity")
else:
    print(format(f_curr / f_prev, ".3f"))
