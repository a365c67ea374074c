# Author: Lula Pretendle
# Date: 10/20
# Purpose: circulant matrices
import sys
def show(size, corner):
    for down in range(size):
        print(" ".join([str((across - down) % size) for across in range(size)]))

size = int(sys.argv[1])
corner = int(sys.argv[2])
if corner >= 0 and corner < size:
    show(size, corner)
else:
    print(f"Pick a corner from 0 to {size-1}")
