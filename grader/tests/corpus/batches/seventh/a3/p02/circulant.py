"""
 ~ Matrix Carousel ~
 Teodor Vanterpool | Oct 19
 Draws a circulant matrix inside a frame.
"""
import sys

size, start = int(sys.argv[1]), int(sys.argv[2])
if start not in range(size):
    sys.exit(f"Whoops! {start} can't sit in the corner of a {size}x{size} grid.")

row = list(range(start, size)) + list(range(start))
border = "+" + "----+" * size
print(f"Your {size} x {size} carousel:")
print(border)
for _ in range(size):
    print("|" + "|".join(f"{value:>3} " for value in row) + "|")
    print(border)
    row.insert(0, row.pop())  # last number rides round to the front
