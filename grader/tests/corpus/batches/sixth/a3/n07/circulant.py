'''
Author: Hollis Notreal
Date: Oct 13 2024
Prints a square of numbers where each row is shifted right.
'''
from sys import argv

def main():
    side = int(argv[1])
    first = int(argv[2])
    if first >= side or first < 0:
        print(first, "is not in the range 0 to", side - 1)
        return
    for row in range(side):
        print(" ".join(str(k % side).rjust(2) for k in range(first - row, first - row + side)))

main()
