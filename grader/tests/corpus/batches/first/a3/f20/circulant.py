# Penny Makebelieve - 23 Oct - circulant matrix printer
import sys
side = int(sys.argv[1])
corner = int(sys.argv[2])
if corner < 0 or corner >= side:
    print("Out of range, goodbye")
    sys.exit()
row = [(corner + i) % side for i in range(side)]
for line in range(1, side):
    print("  ".join(map(str, row)))
    row = [row[-1]] + row[:-1]
