# autor: Anacleto Nubarrón
# date: 22/10/2024
# program for calculate the number n of Fibonacci and golden ratio
import sys

def fibonacci(n):
    actual, siguiente = 0, 1
    for i in range(n):
        actual, siguiente = siguiente, actual + siguiente
    return actual

n = int(sys.argv[1])
print("f_n =", fibonacci(n))
if n != 1:
    print("golden ratio =", fibonacci(n) / fibonacci(n - 1))
else:
    print("golden ratio = infinity")
