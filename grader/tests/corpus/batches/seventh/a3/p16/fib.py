# Author: Yevgenia Thorncastle
# Description: prints the nth Fibonacci number, then the golden ratio estimate

import sys

term_number = int(sys.argv[1])
pair = (0, 1)

# slide the pair along the sequence
for count in range(term_number - 1):
    pair = (pair[1], sum(pair))

print("f_" + str(term_number) + ":", pair[1])
if term_number >= 2:
    print("estimate of phi:", pair[1] / pair[0])
else:
    print("estimate of phi: infinity")
