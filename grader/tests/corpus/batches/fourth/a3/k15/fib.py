# fib.py
# Prints f_n and f_n / f_(n-1)
# Juniper Snodgrass, Oct. 21
import sys

def main():
    n = int(sys.argv[1])
    before = 1  # the term before f0 would be 1
    now = 0
    for step in range(n):
        before, now = now, now + before
    print(now)
    if n < 2:
        print("infinity")
    else:
        print(format(now / before, ".8f"))
main()
