# Author: Mortimer Crumpet
# Date: 10-22-2024
# Description: Circulant matrix maker
import sys
side = int(sys.argv[1])
corner = int(sys.argv[2])
if corner >= 0 and corner < side:
    for i in range(side, 0, -1):
        for j in range(side):
            print((corner + i + j) % side, "", end="")
        print()
else:
    print("Please run again with a smaller, non negative number")
