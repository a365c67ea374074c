# Name: Gus Hypothetical
# Date: Oct 15 2024
# Purpose: Find the nth Fibonacci number and estimate phi
import sys

n = int(sys.argv[1])
last = 0
now = 1
i = 1
while i < n:
    temp = now
    now = now + last
    last = temp
    i += 1
if last != 0:
    ratio = str(now / last)
else:
    ratio = "infinity"
print("The " + str(n) + "th Fibonacci number is " + str(now) + ".")
print("The golden ratio estimate is " + ratio + ".")
