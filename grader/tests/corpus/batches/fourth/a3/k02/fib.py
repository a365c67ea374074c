#Barnaby Quillfeather
#Oct 22
#fibonacci and golden ratio
import sys
n=int(sys.argv[1])
fibs=[0,1]
while len(fibs)<=n:
    fibs.append(fibs[-1]+fibs[-2])
print(fibs[n])
if n==1:
    print("infinity")
else:
    print(fibs[n]/fibs[n-1])
