# A3 part2 circulant matrix -- by Tobiah Nonesuch (Tues 10/8)
import sys
n = int(sys.argv[1])
t = int(sys.argv[2])
print("size", n, "start", t)
if t < 0 or t >= n:
    print("start is out of bounds")
    sys.exit(1)
big = list(range(n)) * 3
for i in range(n):
    for x in big[n + t - i:2 * n + t - i]:
        sys.stdout.write("%3d" % x)
    sys.stdout.write("\n")
print("done")
