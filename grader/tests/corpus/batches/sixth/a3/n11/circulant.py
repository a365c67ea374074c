# == NAUTILUS CHART ROOM == prints a circulant grid
# Programmer: Cornelius Nemoson   Written: 12 October 2024
import sys

side = int(sys.argv[1])
origin = int(sys.argv[2])
if origin < 0 or origin >= side:
    print("That origin is off the chart, captain!")
else:
    print("~" * (side * 3 + 4))
    for y in range(side):
        print("~", *["%2d" % ((origin + x - y) % side) for x in range(side)], " ~")
    print("~" * (side * 3 + 4))
