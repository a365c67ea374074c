"""Print a circulant matrix with aligned columns.

Ondine Marzipan, 20 October 2024
"""
import sys
from collections import deque


def main():
    side, corner = map(int, sys.argv[1:3])
    if not 0 <= corner < side:
        sys.exit(f"error: {corner} is outside 0..{side - 1}")
    row = deque(range(side))
    row.rotate(-corner)  # bring the corner to the front
    width = len(str(side - 1))
    for _ in range(side):
        print(" ".join(str(x).rjust(width) for x in row))
        row.rotate(1)


main()
