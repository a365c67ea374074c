# Binary converter by Rourke Imamura-Pell, 10/18/24
import sys

print("In parrot speak that be", bin(int(sys.argv[1])))
