########################################
# Circulant matrix printer
# by Barnacle McSwab
# written October 20th 2024
########################################
import sys
n = int(sys.argv[1])
corner = int(sys.argv[2])
if corner % n != corner:
    print("Arr, that corner be out of range.")
else:
    doubled = list(range(n)) * 2  # slide a window over this
    for r in range(n):
        at = (corner - r) % n
        print(" ".join(map(str, doubled[at:at + n])))
