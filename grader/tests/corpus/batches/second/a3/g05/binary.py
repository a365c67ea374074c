"""Convert a decimal number to binary."""
import sys
print(format(int(sys.argv[1]), "b"))
