# Name: Ensign Placeholder
# Date: 2024-10-14
# Purpose: send a number in binary
import sys
value = int(sys.argv[1])
bits = str(value % 2)
while value > 1:
    value //= 2
    bits = str(value % 2) + bits
print(f"PACKET <{bits}> SENT ({len(bits)} bits)")
