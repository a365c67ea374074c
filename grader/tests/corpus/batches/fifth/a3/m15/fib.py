# Kit Unperson 10/17
# fibonacci and ratio
import sys
n = int(sys.argv[1])
f = [0] * (n + 1)
f[1] = 1
i = 2
while i <= n:
    f[i] = f[i-1] + f[i-2]
    i += 1
print("fib=", f[-1], sep="")
if f[-2] > 0:
    print("gr=", f[-1] / f[-2], sep="")
else:
    print("gr=infinity")
