# Gulliver Fakenham
# 22 Oct 2024
# nth Fibonacci term plus the ratio of the last two terms
import math
import sys

def main():
    n = int(sys.argv[1])
    terms = {0: 0, 1: 1}
    for k in range(2, n + 1):
        terms[k] = terms[k - 1] + terms[k - 2]
    ratio = math.inf if n == 1 else terms[n] / terms[n - 1]
    print("Term:", terms[n])
    print("Ratio:", ratio)

main()
