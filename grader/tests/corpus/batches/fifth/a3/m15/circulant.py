# Kit Unperson
# circulant matrix printer
import sys
n = int(sys.argv[1])
k = int(sys.argv[2])
if k < 0 or k >= n:
    print("nope")
    n = 0
for i in range(n):
    for j in range(k, n):
        print(j, end=" ")
    for j in range(0, k):
        print(j, end=" ")
    print()
    k = (k + n - 1) % n
