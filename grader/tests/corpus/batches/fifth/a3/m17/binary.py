# Jean Fictif, 15/10/2024, binary converter
import sys
print(bin(int(sys.argv[1]))[2:].zfill(8))
