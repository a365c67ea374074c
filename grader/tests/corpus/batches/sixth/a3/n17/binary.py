# NOSTALGIASOFT BIT PAK: decimal to binary
# (c) Rex Retrofake, 10/09/2024
import sys

print(sys.argv[1], "IN BINARY IS", bin(int(sys.argv[1]))[2:])
