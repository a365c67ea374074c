# Author: Marit Oyelaran
# Date: 10/22/2024
# Description: Converts a decimal number to binary.

import sys

number = int(sys.argv[1])
bits = str(number % 2)
number //= 2
while number > 0:
    bits = str(number % 2) + bits
    number //= 2
print(bits)
