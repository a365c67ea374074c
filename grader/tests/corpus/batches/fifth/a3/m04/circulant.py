#name: dewey nobody
#date: oct 15
#prints the circle matrix
import sys
n=int(sys.argv[1])
t=int(sys.argv[2])
if t<0:
    print("to small")
    quit()
if t>n-1:
    print("to big")
    quit()
r=0
while r!=n:
    x=t
    s=""
    while len(s.split())<n:
        s=s+str(x)+"  "
        x=x+1
        if x==n:
            x=0
    print(s)
    t=t-1
    if t==-1:
        t=n-1
    r=r+1
