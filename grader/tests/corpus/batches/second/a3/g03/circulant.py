#Name: Brody Notreal
#Date: 10/8
#makes a matrix
import sys
n=int(sys.argv[1])
s=int(sys.argv[2])
if s<0 or s>n-1:
    print "cant do that"
    quit()
for i in range(n):
    for j in range(n):
        print((s+j)%n,end=" ")
    s=s-1
    print("")
