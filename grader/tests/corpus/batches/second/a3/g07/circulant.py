'''Kip Imaginary, Oct 7th. grid that shifts'''
from sys import argv
n,t=int(argv[1]),int(argv[2])
if t>n or t<0: print("bad corner")
else:
  for y in range(n): print([(t+x-y)%n for x in range(n)])
