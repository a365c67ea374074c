#!/usr/bin/env python3
# circulant.py -- Casimir Adeyemi-Lund -- Wed Oct 23 2024
# Displays a circulant matrix with its main diagonal highlighted.
import sys
from collections import deque

if len(sys.argv) != 3:
    sys.exit("usage: circulant.py SIDE CORNER")
side, corner = map(int, sys.argv[1:])

print("NostalgiaSoft MathPak v2.1")
if not 0 <= corner <= side - 1:
    print(f"?RANGE ERROR: corner has to be in 0..{side - 1}", file=sys.stderr)
    sys.exit(2)

ring = deque(range(side))
ring.rotate(-corner)  # bring the corner to the front
for y in range(side):
    for x, value in enumerate(ring):
        cell = f"{value:3d}"
        print(f"\033[92m{cell}\033[0m" if x == y else cell, end="")
    print()
    ring.rotate(1)
print("READY.")
