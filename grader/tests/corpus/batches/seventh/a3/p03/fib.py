#Dashiell Okonkwo-Brandt
#10-23-24
#fibonacci and golden ratio
import sys
x=int(sys.argv[1])
a=0
b=1
c=1
count=1
while count<x:
    c=a+b
    a=b
    b=c
    count=count+1
print(c)
r=b/a
if x==1:
    r="infinity"
print(r)
