# Fibonacci number and golden ratio, written by Ignatius Vaporware on 21 October 2024.
import sys;
from decimal import Decimal;

n = int(sys.argv[1]);
f = [0] * (n + 1);
f[1] = 1;
i = 2;
while (i <= n):
    f[i] = f[i - 1] + f[i - 2];
    i += 1;
sys.stdout.write("fib=" + str(f[n]) + "\n");
if (n == 1):
    sys.stdout.write("phi=infinity\n");
else:
    sys.stdout.write("phi=" + str(Decimal(f[n]) / Decimal(f[n - 1])) + "\n");
