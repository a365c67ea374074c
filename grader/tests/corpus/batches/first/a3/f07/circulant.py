'''Marzipan Oddsocks / CSCI 141 / Oct. 17th
Shows a grid where each row slides right'''
import sys
side = int(sys.argv[1])
value = int(sys.argv[2])
if value >= side or value < 0:
    print(value, "is not between 0 and", side - 1)
else:
    for cell in range(1, side * side + 1):
        if cell % side == 0:
            print(value)  # next row starts with this same number
        else:
            print(value, end="  ")
            value = (value + 1) % side
