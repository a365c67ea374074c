#Name Yara Unrealova
#Date october 17
#What it does: fibonacci then divide for golden ratio
import sys
def f(n):
    a=0
    b=1
    while n>0:
        t=a
        a=b
        b=t+b
        n-=1
    return a
N=int(sys.argv[1])
if N==1: print("number is",1,"and ratio is infinity")
else: print("number is",f(N),"and ratio is",f(N)/f(N-1))
