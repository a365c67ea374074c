# Mwandishi (author): Juma Hadithi
# Tarehe (date): 12 Oktoba 2024
# A bao board filled as a circulant matrix; the diagonal is marked.
import sys
pits, seeds = int(sys.argv[1]), int(sys.argv[2])
if seeds < 0 or seeds >= pits:
    print("Pole sana, the top-left number does not fit this board.")
else:
    for row in range(pits):
        for col in range(pits):
            value = (seeds + col - row) % pits
            print((f"*{value}*" if row == col else str(value)).center(5), end="")
        print()
    print(f"{pits} rows, {pits} columns, {pits * pits} pits")
