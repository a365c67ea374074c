# Kip Nobody, oct 18, prints a matrix that goes around
import sys
n = int(sys.argv[1])
m = int(sys.argv[2])
if m >= 0:
    if m < n:
        for i in range(n, 0, -1):
            s = ""
            for j in range(n):
                s += " " + str((m + i + j) % n)
            print(s)
    else:
        print("nope out of rang")
else:
    print("nope out of rang")
