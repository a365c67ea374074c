# =========================================
#  Captain Fibonacci's treasure counter
#  by Rourke Imamura-Pell, 10/18/24
#  Uses Binet's formula to get the nth term
# =========================================
import sys
from math import sqrt


def doubloons(k):
    # closed form, no loop needed
    root = sqrt(5)
    return round((((1 + root) / 2) ** k - ((1 - root) / 2) ** k) / root)


chest = int(sys.argv[1])
print("Ahoy! Countin' the loot...")
print("Chest no. {} holds {} doubloons.".format(chest, doubloons(chest)))
if chest == 1:
    print("The golden ratio be INFINITY, arr!")
else:
    print("The golden ratio be {:.6f}, arr!".format(doubloons(chest) / doubloons(chest - 1)))
