# NOSTALGIASOFT GRID PAK: displays a circulant matrix
# (c) Rex Retrofake, 10/08/2024
import sys

side, home = int(sys.argv[1]), int(sys.argv[2])
if home < 0 or home >= side:
    print("?ILLEGAL QUANTITY ERROR: TOP LEFT OUT OF RANGE")
else:
    for line in range(side):
        cells = [str((home - line + place) % side).rjust(2) for place in range(side)]
        print("[ " + " ".join(cells) + " ]")
print("READY.")
