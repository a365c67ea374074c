# Dorrit Dummyson 10/16
# finds fib number and the ratio
import sys
num = int(sys.argv[1])
if num == 1:
    print("fib: 1")
    print("ratio: infinity")
else:
    lst = [0, 1]
    for i in range(2, num + 1):
        lst = lst + [lst[i - 1] + lst[i - 2]]
    print("fib: " + str(lst[num]))
    print("ratio: " + str(lst[num] / lst[num - 1]))
