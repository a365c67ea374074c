#!/usr/bin/env python3
# Author: Zephyrine Cogsworth
# Date: 17 Oct 2024
# Description: draws a circulant matrix between bars
import sys

side, corner = int(sys.argv[1]), int(sys.argv[2])
if corner in range(side):
    matrix = [[(corner + c - r) % side for c in range(side)] for r in range(side)]
    for row in matrix:
        print("|", *[f"{cell:2}" for cell in row], "|")
else:
    print(f"Top-left value must be at least 0 and at most {side - 1}.")
    sys.exit(1)
