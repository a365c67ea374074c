# ************************************
# * Programmer : Junie Castellanov   *
# * Written    : 21 Oct 2024         *
# * Purpose    : circulant quilt     *
# ************************************
import sys

width = int(sys.argv[1])
patch = int(sys.argv[2])
print("~*~ Quilt Maker ~*~")
if patch < 0:
    print("No negative patches, sorry!")
elif patch > width - 1:
    print("That corner is too big for this quilt, sorry!")
else:
    print("Size:", width, " Corner:", patch)
    print()
    for down in range(width):
        cells = [str((patch - down + across) % width).rjust(2) for across in range(width)]
        print("[ " + " ".join(cells) + " ]")
    print()
    print("Stay cozy <3")
