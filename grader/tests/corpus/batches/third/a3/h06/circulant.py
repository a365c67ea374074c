# by Wizard Notreal, Oct 12
# Carves a circulant square of runes
import sys
size = int(sys.argv[1])
rune = int(sys.argv[2])
if rune < 0 or rune > size:
    print("The spell fizzles! That rune is out of range.")
else:
    print("*" * (size * 3 + 4))
    for row in range(size):
        print("*", end="")
        for col in range(size):
            print(str((rune + col - row) % size).rjust(3), end="")
        print("  *")
    print("*" * (size * 3 + 4))
