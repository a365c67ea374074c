#####################################
# Program : golden ratio estimator  #
# Coder   : Captain Nobody Jones    #
# Written : Fri 18 Oct              #
#####################################
import sys
n = int(sys.argv[1])
pair = (0, 1)
for hop in range(n - 1):
    pair = (pair[1], sum(pair))
print("=== FIB-O-MATIC 3000 ===")
print("n     :", n)
print("f(n)  :", pair[1])
print("ratio :", pair[1] / pair[0] if n > 1 else "INFINITY")
print("(true phi is 1.61803398875)")
