# =========================================
#  Treasure map (circulant matrix printer)
#  by Rourke Imamura-Pell, 10/18/24
# =========================================
import sys

paces = int(sys.argv[1])
mark = int(sys.argv[2])

if mark >= paces or mark < 0:
    print("Blimey! That corner be off the edge o' the map.")
    raise SystemExit

print("~" * (paces * 4))
twice = list(range(paces)) * 2  # doubled so a slice can wrap
for north in range(paces):
    begin = (mark - north) % paces
    print(", ".join("{:2}".format(spot) for spot in twice[begin:begin + paces]))
print("~" * (paces * 4))
print("X marks the spot!")
