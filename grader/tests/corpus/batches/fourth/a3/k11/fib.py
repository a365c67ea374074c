########################################
# Fibonacci / golden ratio calculator
# by Barnacle McSwab
# written October 20th 2024
########################################
import sys
memo = {0: 0, 1: 1}
def fib(k):
    # remember answers or it takes forever
    if k not in memo:
        memo[k] = fib(k - 1) + fib(k - 2)
    return memo[k]
n = int(sys.argv[1])
print("Fibonacci #" + str(n) + " ->", fib(n))
print("Golden ratio ->", fib(n) / fib(n - 1) if n > 1 else "infinity")
