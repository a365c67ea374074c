"""
PROGRAM-ID.    FIBONACCI AND GOLDEN RATIO.
PROGRAMMER.    REX SAMPLESON.
DATE-WRITTEN.  11-OCT-24.
"""
import sys, time
t0 = time.time()
n = int(sys.argv[1])
reg = [0, 1]
for i in range(2, n + 1):
    reg[i % 2] = reg[0] + reg[1]
print("**** FIBTRON 3000 ****  64K RAM")
print("TERM #%d -> %d" % (n, reg[n % 2]))
print("PHI ->", "INFINITY" if n == 1 else "%.10f" % (reg[n % 2] / reg[(n - 1) % 2]))
print("ELAPSED %.3f SEC" % (time.time() - t0))
