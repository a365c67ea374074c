# Name: Tobias Madeupson
# Date: October 18, 2024
# Description: Computes a Fibonacci number and approximates the golden ratio.
import sys

def fib(k):
    a = 0
    b = 1
    for i in range(k):
        temp = a + b
        a = b
        b = temp
    return a

n = int(sys.argv[1])
print("f(" + str(n) + ") =", fib(n))
if n > 1:
    print("phi ~", fib(n), "/", fib(n-1), "=", fib(n) / fib(n-1))
else:
    print("phi ~ infinity")
