# Circulant matrix output, written by Ignatius Vaporware on 21 October 2024.
import sys;

n = int(sys.argv[1]);
t = int(sys.argv[2]);
if (t < 0 or t >= n):
    sys.stderr.write("ERROR 2: argument out of bounds\n");
    sys.exit(2);
for i in range(0, n, 1):
    for j in range(0, n, 1):
        sys.stdout.write("%-4d" % ((t + n + j - i) % n));
    sys.stdout.write("\n");
