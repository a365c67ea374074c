# CSCI 141 A3
# Lucan Ferreira-Moss
# 22 October
# Outputs a circulant matrix given its side and top left entry.

import sys


def print_row(first, side):
    # count from first to the top, then from 0 back up to first
    for number in range(first, side):
        print(number, end=" ")
    for number in range(first):
        print(number, end=" ")
    print()


def main():
    side = int(sys.argv[1])
    first = int(sys.argv[2])
    if first < 0 or first >= side:
        print(first, "is not between 0 and", side - 1)
        return
    for row in range(side):
        print_row((first - row) % side, side)


main()
