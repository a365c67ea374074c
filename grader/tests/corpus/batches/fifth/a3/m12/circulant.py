# Name: Gus Hypothetical
# Date: Oct 15 2024
# Purpose: Print a circulant matrix
import sys

n = int(sys.argv[1])
corner = int(sys.argv[2])
if corner >= n or corner < 0:
    print("The top left number is not in the valid range.")
    exit()
for r in range(n):
    line = ""
    for c in range(n):
        line += str((corner + r + c) % n) + " "
    print(line)
