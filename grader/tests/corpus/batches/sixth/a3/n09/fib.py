# fib.py - gets the fibonacci and ratio - Ulric Fakename - 17 Oct
import sys
n = sys.argv[1]
n = int(n)
x = 0
y = 1
done = False
while done == False:
    if n == 1:
        done = True
    else:
        y = x + y
        x = y - x
        n = n - 1
print("anser", y, end=" , ")
if x > 0:
    print("ratoi", y / x)
else:
    print("ratoi infinity")
