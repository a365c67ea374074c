# by Tuck Pretendo 10-16
# does fibbonacci and golden ratio
import sys
num = int(sys.argv[1])
if num == 1:
    print("number: 1")
    print("golden: infinity")
if num == 2:
    print("number: 1")
    print("golden: 1.0")
if num > 2:
    lst = [0, 1, 1]
    for i in range(3, num + 1):
        lst = lst + [lst[i - 1] + lst[i - 2]]
    print("number: " + str(lst[num]))
    print("golden: " + str(lst[num] / lst[num - 1]))
