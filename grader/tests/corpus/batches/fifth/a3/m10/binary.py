# Wim Dummyvar 17.10.2024 binary converter
import sys
n=int(sys.argv[1]);p=1
while p*2<=n: p*=2
while p>=1:
    print(n//p,end="");n%=p;p//=2
print()
