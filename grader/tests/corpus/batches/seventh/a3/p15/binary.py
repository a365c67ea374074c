#Osric Nakagawa-Bell
#oct 25th
#binary extra credit
import sys
n=int(sys.argv[1])
t=0;p=1
while n>=1:
    if n%2==1:
        t=t+p
    p=p*10
    n=n//2
print(t)
