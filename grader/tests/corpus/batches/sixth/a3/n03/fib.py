#ozzie madeup
#oct 15
#fibonaci number and gold ratio
import sys
n=int(sys.argv[1])
a=0
b=1
c=1
i=1
while i!=n:
    c=a+b
    a=b
    b=c
    i=i+1
print(c)
if a==0:
    print("infinity")
if a!=0:
    print(c/a)
