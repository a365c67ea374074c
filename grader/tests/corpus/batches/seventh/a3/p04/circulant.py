# Ilse Rangarajan
# October 22, 2024
# Prints a square where every row is the previous one rotated right.
from sys import argv

length = int(argv[1])
top_left = int(argv[2])

if 0 <= top_left < length:
    row = [(top_left + k) % length for k in range(length)]
    for _ in range(length):
        print(*row, sep="\t")
        row = row[-1:] + row[:-1]  # rotate
else:
    print("Invalid top-left value.")
