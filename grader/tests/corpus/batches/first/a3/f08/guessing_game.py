# game program
import sys
from random import *
print('guess the two letters')
n = int(sys.argv[1])
if sys.argv[2]=='DEBUG':
  p = sys.argv[3]
  q = sys.argv[4]
else:
  p = choice('bellingham')
  q = choice('bellingham')
fp = 0
fq = 0
while n>0:
  before = fp+fq
  g = input('letter: ')
  if fp==0:
    if g==p:
      fp = 1
      print('first letter right')
    else: print('first letter wrong')
  if fq==0:
    if g==q:
      fq = 1
      print('second letter right')
    else: print('second letter wrong')
  if fp+fq==2:
    print('You win')
    exit()
  if fp+fq==before:
    n = n-1
print('out of guesses, letters were',p,q)
