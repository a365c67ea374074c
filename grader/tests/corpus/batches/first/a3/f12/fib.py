# Author: Lula Pretendle
# Date: 10/20
# Purpose: fibonacci numbers
import sys
n = int(sys.argv[1])
last, now = 1, 0
for i in range(n):
    last, now = now, now + last
print(f"Fibonacci: {now}")
if last == 0:
    print("Estimate: infinity")
else:
    print(f"Estimate: {now/last:.3f}")
