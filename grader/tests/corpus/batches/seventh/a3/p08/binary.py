#!/usr/bin/env python3
# binary.py -- Casimir Adeyemi-Lund -- Wed Oct 23 2024
# Decimal to binary, biggest power of two first.
import sys

rest = int(sys.argv[1])
power = 1
while power * 2 <= rest:
    power *= 2

print("NostalgiaSoft MathPak v2.1")
print("Binary: ", end="")
while power:
    print(rest // power, end="")
    rest %= power
    power //= 2
print()
