#!/usr/bin/env python3
"""Print a circulant matrix.

Author: Octavia Placeholder
Date:   2024-10-19
"""
import argparse

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("side", type=int)
    parser.add_argument("corner", type=int)
    args = parser.parse_args()
    if not 0 <= args.corner < args.side:
        parser.error("corner must be at least 0 and less than side")
    for row in range(args.side):
        print(" ".join(f"{(args.corner + col - row) % args.side:02d}" for col in range(args.side)))
