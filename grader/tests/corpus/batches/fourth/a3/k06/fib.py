import sys
n = int(sys.argv[1])
a = 0
b = 1
for i in range(n-1):
    c = a+b
    a = b
    b = c
    #print(a,b)
print(b)
print("infinity" if a == 0 else b/a)
