# Odo Madeupson, 10/12/24
# Makes a square where every row is shifted over by one
import sys

size = int(sys.argv[1])
start = int(sys.argv[2])
if start in range(size):
    row = list(range(start, size)) + list(range(start))
    for i in range(size):
        print(*row)
        row.insert(0, row.pop())  # last goes to the front
else:
    print("Second argument is out of range.")
