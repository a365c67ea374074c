# binary.py - Ines Imaginary - 2024-10-14
# Converts to binary.
import sys
print(bin(int(sys.argv[1]))[2:])
