# Ivo Nobodee, 10/9, binary
import sys
n = int(sys.argv[1])
while n > 0:
    print(n % 2, end='')
    n //= 2
print()
