# Submitted by: Kalpanik Kumar
# Dated: 12th October, 2024
# Aim: To display a circulant batting order.
import sys
side = int(sys.argv[1])
opener = int(sys.argv[2])
if opener > -1 and opener < side:
    print("    ", *["C%-2d" % (c + 1) for c in range(side)])
    for r in range(side):
        print("R%-3d" % (r + 1), *["%02d " % ((opener + c - r) % side) for c in range(side)])
else:
    print("Wide ball! Kindly give top-left from 0 to", side - 1, "only.")
