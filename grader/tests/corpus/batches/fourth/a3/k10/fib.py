# Clementine Hobnob
# CSCI 141, 10/22
# Gives the nth Fibonacci number and estimates the golden ratio
import sys
n = int(sys.argv[1])
f0 = 0
f1 = 1
for x in range(1, n):
    f1 = f1 + f0
    f0 = f1 - f0
if n == 1:
    print("The Fibonacci number is 1 and the golden ratio estimate is infinity")
else:
    print("The Fibonacci number is", f1, "and the golden ratio estimate is", f1/f0)
