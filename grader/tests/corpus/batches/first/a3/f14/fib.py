# Dottie Nonesuch
# Oct 22 2024
# A3 part 1, prints a fibonacci number and the golden ratio
import sys
n=int(sys.argv[1])
small=0
big=1
while n>1:
    small,big=big,small+big
    n=n-1
print("the number is",big)
if small==0:
    print("the golden ratio is infinity")
else:
    print("the golden ratio is",small/big)
