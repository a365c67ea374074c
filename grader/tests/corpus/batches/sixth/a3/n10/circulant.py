# Author: Marnie Mockford
# Date: 10/14/2024
# Purpose: print a circulant matrix
import sys

length = int(sys.argv[1])
number = int(sys.argv[2])
if number < 0 or number > length - 1:
    print("Invalid top left number.")
    exit()
for row in range(length):
    for column in range(length):
        print(number % length, end=" ")
        number += 1
    number -= 1
    print()
