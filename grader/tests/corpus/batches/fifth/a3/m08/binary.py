# by Tuck Pretendo 10-16
# does binary
import sys
n = int(sys.argv[1])
s = ""
while n > 0:
    s = str(n % 2) + s
    n = n // 2
print(s)
