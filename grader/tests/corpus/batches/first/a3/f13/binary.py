# Binary output, written by Ignatius Vaporware on 21 October 2024.
import sys;
n = int(sys.argv[1]);
p = 1;
while (p * 2 <= n):
    p *= 2;
while (p > 0):
    print(1 if n & p else 0, end="");
    p //= 2;
print();
