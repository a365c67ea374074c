# Host: Dazzle McFiction | Air date: 10/16/2024
# Lights up the big board with a circulant matrix
import sys

size = int(sys.argv[1])
opener = int(sys.argv[2])
if not (0 <= opener <= size - 1):
    print("BZZZT! The judges say that top left number is out of bounds!")
else:
    print("Let's see the BIG BOARD!")
    for row in range(size):
        print("".join(f"[{(opener + col - row) % size}]" for col in range(size)))
    print("Give it a hand, folks!")
