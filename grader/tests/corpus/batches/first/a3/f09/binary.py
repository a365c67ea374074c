"""Binary conversion. Octavia Placeholder, 2024-10-19"""
import sys


def bits(n):
    return str(n) if n < 2 else bits(n // 2) + str(n % 2)


print(f"{sys.argv[1]} in base 2 is {bits(int(sys.argv[1]))}")
