# Case file: the line-up (prints a circulant matrix)
# Written by Hercule Faux on 12 October 2024
import sys

side, lead = int(sys.argv[1]), int(sys.argv[2])
if lead not in range(side):
    print(f"No suspect wears number {lead}. They run from 0 to {side - 1}.", file=sys.stderr)
    raise SystemExit(2)
print("╔" + "═" * (3 * side + 1) + "╗")
for row in range(side):
    print("║" + "".join("%3d" % ((lead - row + k) % side) for k in range(side)) + " ║")
print("╚" + "═" * (3 * side + 1) + "╝")
