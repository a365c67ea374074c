import sys
n = int(sys.argv[1])
c = int(sys.argv[2])
if c < 0 or n <= c:
    print('error')
    exit()
for i in range(n):
    print(*[(c - i + j) % n for j in range(n)])
