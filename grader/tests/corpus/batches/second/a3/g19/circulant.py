## Moe Standin
## 9 Oct
## circulant homework, prints grid
import sys
n = int(sys.argv[1])
tl = int(sys.argv[2])
if tl < 0 or tl >= n:
    print("top left is wrong")
else:
    l = list(range(n))
    for i in range(n):
        print(l)
        l = [l[-1]] + l[:-1]
