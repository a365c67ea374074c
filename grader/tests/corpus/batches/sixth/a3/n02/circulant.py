"""Barnaby Fablewood, 10/12/24.
Draws a circulant matrix in a picture frame."""
import sys
from collections import deque

side, corner = int(sys.argv[1]), int(sys.argv[2])
if corner not in range(side):
    sys.exit("Alas, that corner does not fit in this frame.")
ring = deque(range(side))
ring.rotate(-corner)
edge = "+" + "----+" * side
print(edge)
for _ in range(side):
    print("|" + "".join(f" {cell:2} |" for cell in ring))
    print(edge)
    ring.rotate(1)
