# CSCI 141 A3
# LucanFerreira-Moss
# 22 October
# Estimates the golden ratio from two neighbouring Fibonacci numbers.

import sys


def main():
    n = int(sys.argv[1])
    last = 0
    this = 1
    index = 1
    while index < n:
        this = this + last
        last = this - last  # recovers the old value of this
        index += 1
    print(this)
    if last > 0:
        print(round(this / last, 4))
    else:
        print("infinity")


main()
