# DARLA MADEUP 10.10.24 BINARY
import sys
N = int(sys.argv[1])
p = 1
while p * 2 <= N:
    p = p * 2
while p > 0:
    print(N // p, end="")
    N = N % p
    p = p // 2
