# circulant.py
# Written by Hollis Marchetti-Oduya, 10.21.2024
# Shows an n by n circulant matrix.
import sys

n = int(sys.argv[1])
row_start = int(sys.argv[2])

if not (row_start >= 0 and row_start < n):
    print("Top left number out of range.")
    print("Valid choices are 0 through %d." % (n - 1))
    exit()

rows_left = n
while rows_left > 0:
    text = ""
    for step in range(n):
        text += "%-3d" % ((row_start + step) % n)
    print(text.rstrip())
    row_start -= 1  # shifting right means starting one lower
    rows_left -= 1
