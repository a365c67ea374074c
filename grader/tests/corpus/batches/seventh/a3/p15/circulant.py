#Osric Nakagawa-Bell
#oct 25th
#circulent matrix printer
import sys
import math
a=int(sys.argv[1]);b=int(sys.argv[2])
if b>=0:
    if b<a:
        for k in range(a*a):
            r=math.floor(k/a)
            c=k-r*a
            v=(b+c+a-r)%a
            if c==a-1:
                print(v)
            else:
                print(v,end=",")
    else:
        print("to big")
else:
    print("to small")
