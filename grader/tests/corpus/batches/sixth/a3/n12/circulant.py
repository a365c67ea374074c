# by Wendel Bogus
# 10-17-24
# this programe prints the circulant
import sys
n = int(sys.argv[1])
c = int(sys.argv[2])
ok = 1
if c >= n: ok = 0
if c < 0: ok = 0
if ok == 0:
    print("number not aloud")
if ok == 1:
    for i in range(n * n):
        print((c + i % n - i // n) % n, end="  ")
        if i % n == n - 1:
            print("\n")
