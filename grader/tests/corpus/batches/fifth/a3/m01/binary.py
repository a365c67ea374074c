# Author: Petra Placeholder
# Date: October 15, 2024
# Description: Prints a number in binary.
import sys

number = int(sys.argv[1])
bits = str(number % 2)
while number > 1:
    number //= 2
    bits = str(number % 2) + bits
print(bits)
