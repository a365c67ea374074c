"""Decimal to binary. Ondine Marzipan, 21 October 2024"""
import sys


def bits(n):
    return str(n) if n < 2 else bits(n // 2) + str(n % 2)


print(bits(int(sys.argv[1])))
