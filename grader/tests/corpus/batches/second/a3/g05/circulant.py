"""Print a circulant matrix using a deque."""
import sys
from collections import deque

size, start = map(int, sys.argv[1:3])
if not 0 <= start < size:
    sys.exit(f"❌ Error: top-left must be between 0 and {size - 1}.")
row = deque(range(size))
row.rotate(-start)
for _ in range(size):
    print(" ".join(map(str, row)))
    row.rotate(1)  # Shift right by one
