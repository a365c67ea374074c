# Builds a circulant shield wall
import sys
side, jarl = int(sys.argv[1]), int(sys.argv[2])
if jarl not in range(side):
    print("By Odin, that top-left number is out of range!")
else:
    print("/\\" * side * 2)
    for bench in range(side):
        print("=|", *["<%d>" % ((jarl + oar - bench) % side) for oar in range(side)], "|=")
