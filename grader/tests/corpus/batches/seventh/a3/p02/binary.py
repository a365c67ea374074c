"""
 ~ Bit Machine ~
 Teodor Vanterpool | Oct 20
 Shows a number in base two.
"""
import sys


def to_bits(value):
    if value < 2:
        return str(value)
    return to_bits(value // 2) + str(value % 2)


print(f"{sys.argv[1]} in base 2 is {to_bits(int(sys.argv[1]))}")
