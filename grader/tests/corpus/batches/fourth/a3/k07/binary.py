'''
Author: Ignatius Fogbottom
Date: 2024-10-18
Purpose: convert to base two
'''
import sys
number = int(sys.argv[1])
power = 1
while power * 2 <= number:
    power *= 2
digits = ""
while power >= 1:
    digits += str(number // power)
    number %= power
    power //= 2
print(sys.argv[1], "in binary is", digits)
