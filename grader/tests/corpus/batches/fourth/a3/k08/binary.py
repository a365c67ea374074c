# Author: Posy Dandelion
# Date: Oct 21, 2024
# Challenge problem, binary
import sys
n = int(sys.argv[1])
while n > 0:
    print(n % 2, end="")
    n = n // 2
print()
