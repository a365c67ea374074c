# wendel fakeworth / oct 9 / the number square
from __future__ import print_function
import sys
n=int(sys.argv[1]);t=int(sys.argv[2])
def go(r,left):
	if left==0: return
	print(tuple(r))
	go(r[-1:]+r[:-1],left-1)
if t in range(n): go(list(range(t,n))+list(range(t)),n)
else: print("no.")
