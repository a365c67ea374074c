#ozzie madeup
#oct 15
#makes the circulent square
import sys
s=int(sys.argv[1])
t=int(sys.argv[2])
if t<0:
    print("to small")
    quit()
if t>s-1:
    print("to big")
    quit()
r=0
while r<s:
    x=t
    line=""
    for k in range(s):
        line=line+str(x)+" "
        x=x+1
        if x==s:
            x=0
    print(line)
    t=t-1
    if t==-1:
        t=s-1
    r=r+1
