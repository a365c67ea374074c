#Name: Brody Notreal
#Date: 10/8
#fibonaci
import sys
n=int(sys.argv[1])
a=0
b=1
for i in range(n):
    c=a+b
    a=b
    b=c
print("fibonaci number is",b)
if n==1:
    print("ratio is infinity")
else:
    print("ratio is",b/a)
