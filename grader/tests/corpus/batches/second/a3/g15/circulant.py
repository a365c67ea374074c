#marisol testcase
#oct 10 2024
#prints square of numbers
import sys
n=int(sys.argv[1])
m=int(sys.argv[2])
if m>=n or m<0:
    print("not in range try agian")
    n=0
for i in range(n):
    s=""
    for j in range(n):
        s+=" "+str((m+j+n-i)%n)
    print(s)
