# AUTHOR: Rex Floppydisk
# DATE: 10/20/2024
# DESCRIPTION: FIBONACCI NUMBER AND GOLDEN RATIO
import sys
N = int(sys.argv[1])
F = [0] * (N + 1)
F[1] = 1
for I in range(2, N + 1):
    F[I] = F[I - 1] + F[I - 2]
print("FIB(" + str(N) + ") IS", F[N])
if F[N - 1] == 0:
    print("PHI IS ROUGHLY INFINITY")
else:
    print("PHI IS ROUGHLY", F[N] / F[N - 1])
