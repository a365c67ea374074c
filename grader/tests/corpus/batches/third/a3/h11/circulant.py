# Автор: Иван Выдуманный
# Дата: 12 октября 2024
# Циркулянт в виде шахматной доски.
import sys
side, corner = [int(word) for word in sys.argv[1:]]
if not 0 <= corner < side:
    print("Так нельзя: число вне диапазона.", file=sys.stderr)
    sys.exit(1)
for rank in range(side):
    cells = ""
    for column in range(side):
        colour = 7 if (rank + column) % 2 else 0  # тёмные и светлые клетки
        cells += f"\033[{colour}m{(corner + column - rank) % side:3} \033[0m"
    print(f"{side - rank:2} ║{cells}║")
print("    " + "".join(f"  {c} " for c in "abcdefghijklmnopqrstuvwxyz"[:side]))
