# AUTHOR: Rex Floppydisk
# DATE: 10/20/2024
# DESCRIPTION: CIRCULANT MATRIX IN ONE LOOP
import sys
N = int(sys.argv[1])
T = int(sys.argv[2])
if T < 0 or T >= N:
    print("?ILLEGAL QUANTITY ERROR: TOP LEFT OUT OF RANGE")
    raise SystemExit
for K in range(N * N):
    # K // N is the row
    print((T + K - K // N) % N, end="\n" if K % N == N - 1 else " ")
