## Moe Standin
## 9 Oct
## fibonacci homework, prints number and ratio
import sys
n = int(sys.argv[1])
f0 = 0; f1 = 1
i = 1
while True:
    if i == n: break
    f2 = f0 + f1; f0 = f1; f1 = f2
    i += 1
print("f =", f1)
print("r =", "infinity" if f0 == 0 else round(f1 / f0, 3))
