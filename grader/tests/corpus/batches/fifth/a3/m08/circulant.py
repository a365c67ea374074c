# by Tuck Pretendo 10-16
# does the number square
import sys
a = int(sys.argv[1])
b = int(sys.argv[2])
ok = 0
for i in range(a):
    if i == b:
        ok = 1
if ok == 0:
    print("cant do that one")
else:
    big = list(range(a)) * 3
    for i in range(a):
        for j in big[a + b - i:a + b - i + a]:
            print(j, "", end="")
        print("")
