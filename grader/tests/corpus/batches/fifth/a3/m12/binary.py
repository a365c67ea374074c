# Name: Gus Hypothetical
# Date: Oct 15 2024
# Purpose: Print binary
import sys
print(format(int(sys.argv[1]), "b"))
