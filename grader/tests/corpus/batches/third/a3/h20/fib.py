# Counts Fibonacci longships and estimates the golden ratio
import sys
winter = int(sys.argv[1])
old, fleet = 0, 1
for _ in range(winter - 1):
    old, fleet = fleet, old + fleet
print("ᚠ SKÅL! ᚠ", fleet, "longships")
print("Gyllene snittet:", fleet / old if old else "infinity")
