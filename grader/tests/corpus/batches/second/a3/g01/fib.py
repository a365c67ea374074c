# wendel fakeworth / oct 9 / fib + golden ratio
from __future__ import print_function, division
import sys
def go(a,b,left):
	if left==1: return a,b
	return go(b,a+b,left-1)
print(sys.argv)
x,y=go(0,1,int(sys.argv[1]))
print("fib",y)
print("gold",y/x if x!=0 else "infinity")
