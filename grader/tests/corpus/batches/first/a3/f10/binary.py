# Chester Imaginario 10-23-24
# This program does binary
import sys
print(bin(int(sys.argv[1])))
