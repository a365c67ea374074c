# Lenny Fictiv 10/10/2024
# does the circulent
import sys
a=int(sys.argv[1])
b=int(sys.argv[2])
if 0<=b<a:
    for i in range(a):
        for j in range(a):
            print((b+i+j)%a,end=' ')
        print()
else:
    print("second number no good")
