# ==================================
#  MISSION: estimate the golden ratio from Fibonacci numbers
#  PILOT:   Nova Fictiva
#  DATE:    Oct. 17th, 2024
# ==================================
import math
import sys

n = int(sys.argv[1])
older, newer = 0, 1
for step in range(1, n):
    older, newer = newer, older + newer
phi = newer / older if older else math.inf
print(">>> TELEMETRY <<<")
print("index ".ljust(20, "."), n)
print("fibonacci ".ljust(20, "."), newer)
print("golden ratio ".ljust(20, "."), phi)
