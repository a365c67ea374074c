'''
Garden Planner 🌷
Made by Anouk Delacroix-Yun on 10/20/2024
Lays out a circulant matrix like flower beds
'''
import sys

beds = int(sys.argv[1])
corner = int(sys.argv[2])

print("🌷 Garden Planner 🌷")
if corner in range(0, beds):
    # start empty and plant one diagonal at a time
    garden = [[0] * beds for r in range(beds)]
    for shift in range(beds):
        for r in range(beds):
            garden[r][(r + shift) % beds] = (corner + shift) % beds
    print("┌" + "───" * beds + "─┐")
    for bed in garden:
        print("│" + "".join("%3d" % plant for plant in bed) + " │")
    print("└" + "───" * beds + "─┘")
else:
    print("🥀 Oh no! Pick a corner from 0 up to %d next time." % (beds - 1))
