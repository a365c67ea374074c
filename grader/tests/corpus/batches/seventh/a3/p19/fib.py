# fib.py
# Written by Hollis Marchetti-Oduya, 10.21.2024
# Given n, shows the nth Fibonacci number and the ratio to the one before.
import sys

n = int(sys.argv[1])

if n == 1:
    fib_n = 1
    estimate = "infinity"
else:
    two_back = 0
    one_back = 1
    for term in range(2, n + 1):
        fib_n = two_back + one_back
        estimate = fib_n / one_back
        # shift for the next pass
        two_back = one_back
        one_back = fib_n

print("For n = %s the Fibonacci number is %s and the golden ratio is about %s." % (n, fib_n, estimate))
