# CSCI 141, Assignment 3
# Sunil Samplekar
# October 10, 2024
# Calculates a Fibonacci number and estimates the golden ratio.
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("n", type=int)
n = parser.parse_args().n
terms = [0, 1]
for _ in range(n - 1):
    terms = [terms[1], sum(terms)]
print("f_{}: {}".format(n, terms[1]))
print("f_{} / f_{}: {}".format(n, n - 1, terms[1] / terms[0] if terms[0] else "infinity"))
