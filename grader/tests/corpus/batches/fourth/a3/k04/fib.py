# Name: Gus Pumpernickel
# Date: October 23, 2024
# This program finds a fibonacci number
import sys
num = int(sys.argv[1])
x = 0
y = 1
count = 1
while count < num:
    z = x + y
    x = y
    y = z
    count = count + 1
print("The " + str(num) + "th Fibonacci number is " + str(y))
if x == 0:
    ratio = "infinity"
else:
    ratio = y / x
print("The golden ratio is about " + str(ratio))
