#name: dewey nobody
#date: oct 15
#fibonaci program, gets the number and the ratio
import sys
n=int(sys.argv[1])
a=0
b=1
c=1
count=1
while True:
    if count==n:
        break
    c=a+b
    a=b
    b=c
    count=count+1
print("fibonaci",c)
try:
    print("ratoi",b/a)
except:
    print("ratoi infinity")
