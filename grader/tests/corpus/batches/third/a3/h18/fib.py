# Mwandishi (author): Juma Hadithi
# Tarehe (date): 12 Oktoba 2024
# Counts the Fibonacci herd and estimates the golden ratio.
import sys
from functools import reduce
n = int(sys.argv[1])
calves, herd = reduce(lambda p, _: (p[1], p[0] + p[1]), range(n - 1), (0, 1))
print("Kundi (herd):\n   ", herd)
print("Uwiano (ratio):\n   ", herd / calves if calves else "infinity")
if calves:
    print(f"(off from the true 1.61803398875 by {abs(herd / calves - 1.61803398875):.1e})")
