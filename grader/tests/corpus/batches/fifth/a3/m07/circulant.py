"""Print a circulant matrix.

Author: Sam Specimen
Date: 10/11/2024
"""
import sys


def main():
    side = int(sys.argv[1])
    value = int(sys.argv[2])
    if value < 0 or value > side - 1:
        print("Error: top-left must be in the range 0..{}".format(side - 1))
        return
    for row in range(side):
        for col in range(side):
            print(value % side, end="\t")
            value += 1
        value -= 1  # next row starts one lower
        print()


if __name__ == "__main__":
    main()
