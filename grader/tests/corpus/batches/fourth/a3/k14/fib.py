# Author: Mortimer Crumpet
# Date: 10-22-2024
# Description: Fibonacci sequence and golden ratio
import sys
n = int(sys.argv[1])
term1 = 0
term2 = 1
for i in range(2, n + 1):
    total = term1 + term2
    term1 = term2
    term2 = total
print("Fibonacci number is:", term2)
if n == 1:
    print("Golden ratio is: infinity")
else:
    print("Golden ratio is:", float(term2 // term1))
