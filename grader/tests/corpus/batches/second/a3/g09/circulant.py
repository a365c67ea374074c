# Author: Gus Hypothetical
# Date: October 10
# circulant grid
import sys
n = int(sys.argv[1]); k = int(sys.argv[2])
if (k < 0) | (k >= n):
    print ("Invalid");
else:
    i = 0;
    while (i < n * n):
        print ((k + i % n - i // n) % n, end = "\n" if i % n == n - 1 else "  ");
        i += 1;
