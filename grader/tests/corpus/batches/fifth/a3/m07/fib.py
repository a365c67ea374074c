"""Approximate the golden ratio with Fibonacci numbers.

Author: Sam Specimen
Date: 10/11/2024
"""
import sys


def main():
    n = int(sys.argv[1])
    terms = {0: 0, 1: 1}
    for k in range(2, n + 1):
        terms[k] = terms[k - 1] + terms[k - 2]
    estimate = "infinity"
    if n >= 2:
        estimate = round(terms[n] / terms[n - 1], 5)
    print("f_{} = {}".format(n, terms[n]))
    print("The golden ratio is approximately {}".format(estimate))


if __name__ == "__main__":
    main()
