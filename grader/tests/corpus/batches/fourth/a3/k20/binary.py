# Sid Kerfuffle, 23 Oct 2024
# Assignment 3: challenge, binary
import sys
print(bin(int(sys.argv[1])))
