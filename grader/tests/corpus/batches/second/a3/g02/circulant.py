#!/usr/bin/env python3
"""
Circulant Matrix Renderer
:author: Octavia Placeholder
:date: 2024-10-11
"""
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("side", type=int)
parser.add_argument("corner", type=int)
args = parser.parse_args()
if not 0 <= args.corner < args.side:
    parser.error(f"corner must lie in 0..{args.side - 1}")
bars = ["────"] * args.side
print("┌" + "┬".join(bars) + "┐")
for r in range(args.side):
    print("│" + "│".join(f"{(args.corner + c - r) % args.side:^4}" for c in range(args.side)) + "│")
print("└" + "┴".join(bars) + "┘")
print(f"row sum = {sum(range(args.side))}, trace = {args.side * args.corner}")
