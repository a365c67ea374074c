# File: circulant.py
# Created by Minnie Figment on 10/21/24
# Works out a circulant matrix
import sys

def main(args):
    side = int(args[1])
    corner = int(args[2])
    if corner < 0 or corner >= side:
        print("The top left number is not in range.")
        sys.exit
    for r in range(side):
        print(*[(corner - r + c) % side for c in range(side)])

main(sys.argv)
