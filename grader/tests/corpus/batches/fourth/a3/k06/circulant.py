import sys
n = int(sys.argv[1])
t = int(sys.argv[2])
if t >= n or t < 0:
    print("error")
else:
    for i in range(n):
        for j in range(t-i, t-i+n):
            print(j % n, end=' ')
        print()
