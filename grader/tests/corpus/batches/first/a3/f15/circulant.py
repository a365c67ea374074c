# Zephyr Mockington, 10/19/24: circulant matrix with a colored diagonal
import sys
from retro import say, RED, GREEN, OFF

side, start = int(sys.argv[1]), int(sys.argv[2])
if start < 0 or start >= side:
    say("?ILLEGAL QUANTITY ERROR: top left out of range", RED)
else:
    for y in range(side):
        for x in range(side):
            print((RED if x == y else GREEN) + str((start + x - y) % side).rjust(3) + OFF, end="")
        print()
