#Rue Bogus
#10/18/24
#gets fibonacci num
import sys
def f(n):
    a=0
    b=1
    while n!=0:
        c=a
        a=b
        b=c+b
        n-=1
    return a
N=int(sys.argv[1])
print("Fib of",N,"=",f(N))
if N!=1:
    print("Ratio =",f(N)/f(N-1))
if N==1:
    print("Ratio = infinity")
