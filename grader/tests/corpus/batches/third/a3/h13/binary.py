# CODED BY ZERO NOTCOOL, 10/12/24 - DECIMAL TO BINARY
import sys


def bits(value):
    return str(value) if value < 2 else bits(value // 2) + str(value % 2)


print(f"{sys.argv[1]} (BASE 10) = {bits(int(sys.argv[1]))} (BASE 2)")
