#Dashiell Okonkwo-Brandt
#10-23-24
#makes the number square
import sys
x=int(sys.argv[1])
y=int(sys.argv[2])
if y>x or y<0:
    print("bad number")
    quit()
i=0
while i<x:
    s=""
    j=0
    while j<x:
        s=s+str((y+j)%x)+" "
        j=j+1
    print(s)
    y=y+x-1
    i=i+1
