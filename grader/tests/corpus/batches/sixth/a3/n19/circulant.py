"""
circulant.py
Lowell Stubbins (not my real name)
Monday, October 14
Shows a circulant matrix with the chosen top left number.
"""
import sys

side = int(sys.argv[1])
corner = int(sys.argv[2])
if corner < 0 or corner >= side:
    print("Top left must be at least 0 and less than the side length.")
    sys.exit()
matrix = [[(corner + k) % side for k in range(side)]]
while len(matrix) < side:
    matrix.append([matrix[-1][k - 1] for k in range(side)])
print("\n".join(" ".join(map(str, row)) for row in matrix))
