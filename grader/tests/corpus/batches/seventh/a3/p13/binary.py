# CSCI 141 A3
# Lucan Ferreira-Moss
# 22 October
# Prints the argument in binary.

import sys

print(format(int(sys.argv[1]), "b"))
