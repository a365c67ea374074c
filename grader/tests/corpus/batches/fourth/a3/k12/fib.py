# Dex Lastminute 10/23/24
# fibonacci program
import sys
n = int(sys.argv[1])
a, b = 0, 1
while n > 1:
    a, b = b, a+b
    n -= 1
print("fib:", b)
if a > 0:
    print("ratio:", b/a)
else:
    print("ratio: infinity")
