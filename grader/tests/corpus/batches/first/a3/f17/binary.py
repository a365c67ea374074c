# Hänschen Erfunden, 20.10.2024
# Dezimal nach binär
import sys
n = int(sys.argv[1])
ziffern = []
while True:
    n, rest = divmod(n, 2)
    ziffern.insert(0, str(rest))
    if n == 0:
        break
print("Binär:", "".join(ziffern))
