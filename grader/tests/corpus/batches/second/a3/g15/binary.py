#marisol testcase oct 10 2024 binary
import sys
n=int(sys.argv[1])
s=str(n%2)
while n>1:
    n//=2
    s=str(n%2)+s
print(s)
