#Rue Bogus
#10/18/24
#makes circulent matrix
import sys
s=int(sys.argv[1])
t=int(sys.argv[2])
if t<s and t>-1:
    for i in range(s):
        t-=1 #shift
        for j in range(s):
            print((t+j)%s,end=" ")
        print()
else:
    print("not in rang")
