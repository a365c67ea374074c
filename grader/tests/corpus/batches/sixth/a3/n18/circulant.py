#Name Yara Unrealova
#Date october 17
#What it does: square of shifting numbers
import sys
N=int(sys.argv[1])
T=int(sys.argv[2])
if T<0 or T>=N:
    print("wrong top number try agian")
    N=0
for i in range(N):
    for j in range(N):
        v=T+j-i
        if v<0: v=v+N
        if v>=N: v=v-N
        print(v,end=" ")
    print()
