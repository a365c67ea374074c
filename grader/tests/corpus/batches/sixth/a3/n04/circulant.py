# Name: Petra Placeholder
# Date: 2024-10-11
# Prints a circulant matrix of a given size
import sys

size = int(sys.argv[1])
start = int(sys.argv[2])
if not 0 <= start < size:
    print("Error: top-left number is out of range.")
    sys.exit(1)
row = list(range(start, size)) + list(range(start))
for _ in range(size):
    print(*row)
    row = row[-1:] + row[:-1]
