#*********************************
#*  DARLA MADEUP      CSCI 141   *
#*  10.09.24                     *
#*  PRINTS THE SQUARE            *
#*********************************
import sys
N = int(sys.argv[1])
T = int(sys.argv[2])
if T < 0:
    print(T, "IS TO SMALL")
elif T >= N:
    print(T, "IS TO BIG")
else:
    for r in range(N):
        num = T
        line = ""
        for c in range(N):
            line = line + str(num) + ","
            num = num + 1
            if num == N:
                num = 0
        print(line)
        T = T - 1
        if T == -1:
            T = N - 1
