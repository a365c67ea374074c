# Author: Wendeline Puddlefoot
# Date: 10/22/2024
# Decimal to binary
import sys
print(format(int(sys.argv[1]), "b"))
