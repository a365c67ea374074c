# circulant.py
# Prints a square where each row is shifted right
# Juniper Snodgrass, Oct. 21
import sys

def main():
    side = int(sys.argv[1])
    first = int(sys.argv[2])
    if first < 0 or side <= first:
        print("Top left number out of range, exiting")
        return
    for row in range(side):
        begin = (first - row) % side
        # count up to the end then start over at 0
        for number in range(begin, side):
            print(number, end=" ")
        for number in range(begin):
            print(number, end=" ")
        print()
main()
