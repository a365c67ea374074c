"""
PROGRAM-ID.    CIRCULANT MATRIX PRINTER.
PROGRAMMER.    REX SAMPLESON.
DATE-WRITTEN.  11-OCT-24.
"""
import sys
n, t = int(sys.argv[1]), int(sys.argv[2])
print("**** MATRIXTRON 3000 ****")
if t % n != t:
    print("?ILLEGAL QUANTITY ERROR IN ARG 2")
else:
    for r in range(n):
        print(" ".join(str((t - r + c) % n).zfill(2) for c in range(n)))
print("READY.")
