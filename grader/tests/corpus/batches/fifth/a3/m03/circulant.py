"""
Captain Fakebeard (Finn Notreal) ~ 16 Oct 2024
Draws a circulant matrix as a treasure map.
"""
import sys

side, corner = int(sys.argv[1]), int(sys.argv[2])
if not 0 <= corner < side:
    sys.exit(f"Blimey! {corner} be off the map. Stay within 0 to {side - 1}.")
plank = "+" + "----+" * side
print("Yer map, matey:")
print(plank)
for down in range(side):
    print("|" + "".join(f" {(corner - down + across) % side:>2} |" for across in range(side)))
    print(plank)
