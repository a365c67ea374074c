# Name: Ensign Placeholder
# Date: 2024-10-13
# Purpose: circulant docking schedule with row and column numbers
import sys
from collections import deque

size, lead = int(sys.argv[1]), int(sys.argv[2])
if lead < 0 or lead > size - 1:
    print("ABORT: TOP-LEFT VALUE", lead, "OUTSIDE 0 ..", size - 1)
    raise SystemExit(2)
ring = deque(range(size))
ring.rotate(-lead)
print("    |" + "".join(f"{col:4}" for col in range(size)))
print("----+" + "----" * size)
for orbit in range(size):
    print(f"{orbit:3} |" + "".join(f"{ship:4}" for ship in ring))
    ring.rotate(1)
