# Student: Alby Storybook
# Due date: October 25
# What it does: prints the rotating matrix
import sys
n = int(sys.argv[1])
x = int(sys.argv[2])
if x >= n or x <= -1:
    print("Invalid. Valid choices are", list(range(n)))
    quit()
r = 0
while r < n:
    v = x
    for c in range(n):
        print(v, end=" ")
        v += 1
        if v == n:
            v = 0
    print()
    x = n - 1 if x == 0 else x - 1
    r += 1
