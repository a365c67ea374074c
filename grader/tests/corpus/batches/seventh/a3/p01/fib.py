# Author: Marit Oyelaran
# Date: 10/21/2024
# Description: Prints the nth Fibonacci number and a golden ratio estimate.

import sys

n = int(sys.argv[1])
previous = 0
current = 1

# move the pair forward until current is term n
for i in range(n - 1):
    previous, current = current, previous + current

print("Fibonacci number", n, "is", current)
if n == 1:
    print("Golden ratio estimate: infinity")
else:
    print("Golden ratio estimate:", current / previous)
