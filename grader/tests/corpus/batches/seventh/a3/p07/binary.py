# Author: Noor Halvorsrud
# Date: 2024-10-20
# Program to print a number in binary

import sys

value = int(sys.argv[1])
digits = []
while value != 0:
    digits.append(str(value % 2))
    value = value // 2
digits.reverse()
print("".join(digits))
