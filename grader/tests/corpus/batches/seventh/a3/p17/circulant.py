# ---------------------------------------------
# Mission: print a circulant star chart
# Pilot:   Emeka Lindqvist-Rao
# Date:    23/10/2024
# ---------------------------------------------
import sys

sectors = int(sys.argv[1])
origin = int(sys.argv[2])
print(">>> STAR CHART <<<")

if origin >= sectors:
    print("Houston, we have a problem: the top-left value is out of range.")
    sys.exit()

for lat in range(sectors):
    readings = ""
    for lon in range(sectors):
        readings += str((origin + lon - lat) % sectors).center(4)
    print(readings)
print(">>> END OF TRANSMISSION <<<")
