# Name: Gus Pumpernickel
# Date: October 23, 2024
# This program prints a square of numbers
import sys
length = int(sys.argv[1])
first = int(sys.argv[2])
if first >= length or first < 0:
    print("That number is out of range!")
    quit()
for i in range(length):
    line = ""
    for j in range(length):
        line = line + str((first + i + j) % length) + " "
    print(line)
