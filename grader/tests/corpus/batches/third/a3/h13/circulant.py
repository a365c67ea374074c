# ***** MATRIX.BAS *****
# CODED BY ZERO NOTCOOL, 10/12/24
# PRINTS A CIRCULANT MATRIX IN A DOS WINDOW
import sys
SIDE, TOP = int(sys.argv[1]), int(sys.argv[2])
if TOP < 0 or TOP >= SIDE:
    print("?ILLEGAL QUANTITY ERROR: TOP-LEFT OUT OF RANGE")
else:
    def bar(left, middle, right):
        return left + middle.join(["══"] * SIDE) + right
    ROWS = ["║" + "║".join(f"{(TOP + X - Y) % SIDE:2}" for X in range(SIDE)) + "║"
            for Y in range(SIDE)]
    print(bar("╔", "╦", "╗"))
    print(("\n" + bar("╠", "╬", "╣") + "\n").join(ROWS))
    print(bar("╚", "╩", "╝"))
