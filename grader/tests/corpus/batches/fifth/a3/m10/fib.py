# Wim Dummyvar
# 17.10.2024
# fib number + ratio of last two
import sys
def go(a,b,k):
    if k==1:
        if a==0: print(b,"infinity")
        else: print(b,b/a)
    else: go(b,a+b,k-1)
go(0,1,int(sys.argv[1]))
