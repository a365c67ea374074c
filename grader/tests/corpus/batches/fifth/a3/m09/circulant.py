# ==================================
#  MISSION: print a circulant star chart
#  PILOT:   Nova Fictiva
#  DATE:    Oct. 17th, 2024
# ==================================
import sys
from collections import deque

size, origin = map(int, sys.argv[1:3])
if origin < 0 or origin >= size:
    print("!! ABORT !! origin outside of chart")
    sys.exit(1)
orbit = deque(range(size))
orbit.rotate(-origin)
print(">>> STAR CHART <<<")
for _ in range(size):
    print(" ".join("(%02d)" % star for star in orbit))
    orbit.rotate(1)
