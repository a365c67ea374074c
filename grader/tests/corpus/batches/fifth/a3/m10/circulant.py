# Wim Dummyvar
# 17.10.2024
# shifting grid of numbers
import sys
n=int(sys.argv[1]);t=int(sys.argv[2])
if t%n!=t: print("bad input")
else:
    for k in range(n*n):
        e=", "
        if k%n==n-1: e="\n"
        print((t+k%n-k//n)%n,end=e)
