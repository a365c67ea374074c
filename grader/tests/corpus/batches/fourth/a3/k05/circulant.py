# Wren Applesauce - 10/19/24 - A3 part 2, prints circulant grid
from sys import argv
n = int(argv[1])
start = int(argv[2])
if start < 0:
    print("Too small, the top left can't be negative")
elif start >= n:
    print("Too big, the top left has to be less than", n)
else:
    for r in range(n):
        value = start
        for c in range(n):
            print(value, end="\t")
            value += 1
            if value == n: # wrap around
                value = 0
        print("")
        start -= 1
        if start == -1:
            start = n - 1
