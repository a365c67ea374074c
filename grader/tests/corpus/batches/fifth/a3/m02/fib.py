# Odo Madeupson, 10/12/24
# Uses the closed formula to get a Fibonacci number and the golden ratio
import math
import sys

n = int(sys.argv[1])
root5 = math.sqrt(5)
phi = (1 + root5) / 2
fn = round(phi ** n / root5)
fn_before = round(phi ** (n - 1) / root5)
print("f_n:", fn)
if fn_before == 0:
    print("phi: infinity")
else:
    print("phi:", fn / fn_before)
