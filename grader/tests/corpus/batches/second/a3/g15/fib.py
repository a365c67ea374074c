#marisol testcase
#oct 10 2024
#prints fib number and the ratio
import sys
def F(n):
    x=0
    y=1
    for i in range(n):
        x,y=y,x+y
    return x
n=int(sys.argv[1])
print("number:",F(n))
if n==1:
    print("golden: infinity")
else:
    print("golden:",F(n-1)/F(n))
