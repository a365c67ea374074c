# Name: Tobias Madeupson
# Date: October 18, 2024
# Description: Converts to binary.
import sys
n = int(sys.argv[1])
bits = ""
if n == 0:
    bits = "0"
while n > 0:
    bits += str(n % 2)
    n //= 2
print(bits)
