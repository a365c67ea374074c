'''
Author: Hollis Notreal
Date: Oct 13 2024
Prints a number in binary.
'''
from sys import argv

value = int(argv[1])
digits = str(value % 2)
while value > 1:
    value //= 2
    digits = str(value % 2) + digits
print(digits)
