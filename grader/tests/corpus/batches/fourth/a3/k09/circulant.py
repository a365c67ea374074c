# autor: Anacleto Nubarrón
# date: 22/10/2024
# program for print the matrix circulant
import sys
lado = int(sys.argv[1])
inicio = int(sys.argv[2])
if inicio < 0 or inicio >= lado:
    print("The number is no in the range [0, %d]" % (lado - 1))
else:
    i = 0
    while i < lado:
        j = 0
        while j < lado:
            print("%3d" % ((inicio - i + j) % lado), end="")
            j += 1
        print()
        i += 1
