# Dorrit Dummyson 10/16
# prints number grid that shifts
import sys
a = int(sys.argv[1])
b = int(sys.argv[2])
if b > a or b < 0:
    print("cant do that")
else:
    for i in range(a):
        for j in range(a):
            print((b + j) % a, end="\t")
        print("")
        b = b + a - 1
