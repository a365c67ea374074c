########################################
## NAME ...... Zinnia Korhonen-Abara
## DATE ...... Thursday, October 24
## ABOUT ..... Puts a circulant matrix on the big board
########################################
import argparse

parser = argparse.ArgumentParser(description="Circulant matrix")
parser.add_argument("side", type=int)
parser.add_argument("corner", type=int)
args = parser.parse_args()

if args.corner < 0 or args.corner >= args.side:
    parser.error(f"corner should be between 0 and {args.side - 1}")

print(f"*** The big board: side {args.side}, starting from {args.corner} ***\n")
for row in range(args.side):
    tiles = [(args.corner + col - row) % args.side for col in range(args.side)]
    print("   " + " ".join(f"[{tile:2}]" for tile in tiles))
print("\n*** Thanks for watching! ***")
