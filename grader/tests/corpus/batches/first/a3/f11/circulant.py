#####################################
# Program : circulant grid printer  #
# Coder   : Captain Nobody Jones    #
# Written : Fri 18 Oct              #
#####################################
import sys
n = int(sys.argv[1])
k = int(sys.argv[2])
print("=== GRID-O-MATIC 3000 ===")
if k < 0 or k >= n:
    print("Arr, that corner be out of range.")
else:
    grid = [[0] * n for r in range(n)]
    for r in range(n):
        for d in range(n):
            grid[r][(r + d) % n] = (k + d) % n  # fill by diagonals
    for row in grid:
        print("[", *row, "]")
