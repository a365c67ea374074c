#!/usr/bin/env python3
# Author: Zephyrine Cogsworth
# Date: 17 Oct 2024
# Description: binary digits of a number
import sys
n = int(sys.argv[1])
out = ""
while n:
    out = str(n & 1) + out
    n >>= 1
print(out or "0")
