# Yara Examplova, October 16 2024
# This program prints the binary form of a number.
import sys

number = int(sys.argv[1])
result = 0
place = 1
while number > 0:
    result += (number % 2) * place
    place *= 10
    number //= 2
print(result)
