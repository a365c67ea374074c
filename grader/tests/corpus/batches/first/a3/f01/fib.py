# Author: Wendeline Puddlefoot
# Date: 10/21/2024
# Prints the nth Fibonacci number and an estimate of phi
import sys

n = int(sys.argv[1])
seq = [0, 1]
while len(seq) <= n:
    seq.append(seq[-1] + seq[-2])  # next term
print("Fibonacci number #" + str(n) + " is " + format(seq[n], ","))
if n == 1:
    print("Golden ratio estimate: Infinity!")
else:
    print("Golden ratio estimate: %.5f" % (seq[n] / seq[n - 1]))
