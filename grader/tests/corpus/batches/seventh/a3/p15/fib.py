#Osric Nakagawa-Bell
#oct 25th
#gets the fibbonaci number and the golden ratio
import sys
def f(n):
    a=0;b=1
    i=0
    while True:
        if i==n:
            return a
        c=a+b;a=b;b=c
        i+=1
n=sys.argv[1]
print("fibbonaci number=",f(int(n)))
if n=="1":
    print("golden ratio=","infinity")
    sys.exit(0)
    print("done")
print("golden ratio=",float(f(int(n)))/float(f(int(n)-1)))
