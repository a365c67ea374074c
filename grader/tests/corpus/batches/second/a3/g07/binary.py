'''Kip Imaginary, Oct 7th. binary'''
from sys import argv
print(bin(int(argv[1])))
