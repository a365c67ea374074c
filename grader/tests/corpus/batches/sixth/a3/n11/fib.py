# == NAUTILUS NAVIGATION == computes Fibonacci depth and the golden ratio
# Programmer: Cornelius Nemoson   Written: 12 October 2024
import sys

n = int(sys.argv[1])
depths = {0: 0, 1: 1}
for k in range(2, n + 1):
    depths[k] = depths[k - 1] + depths[k - 2]
print("Diving, captain...")
print("FIBONACCI DEPTH ....", depths[n])
print("SHELL SPIRAL RATIO .", "INFINITY" if n == 1 else depths[n] / depths[n - 1])
