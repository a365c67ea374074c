# Kip Nobody, oct 18, fibonacci calculater
import sys
n = int(sys.argv[1])
f = [0] * (n + 1)
f[1] = 1
i = 2
while i <= n:
    f[i] = f[i-1] + f[i-2]
    i += 1
try:
    r = f[n] / f[n-1]
except:
    r = float("infinity")
print("num", f[n])
print("gold", r)
