# Gulliver Fakenham
# 22 Oct 2024
# Builds a circulant matrix and shows it
import sys

def main():
    side = int(sys.argv[1])
    first = int(sys.argv[2])
    if first < 0 or first > side - 1:
        print("Top left must be between 0 and", side - 1, file=sys.stderr)
        return
    doubled = list(range(side)) * 2
    for r in range(side):
        begin = (first - r) % side
        print(", ".join(str(v) for v in doubled[begin:begin + side]))

main()
