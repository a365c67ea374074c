'''
Author: Ignatius Fogbottom
Date: 2024-10-18
Purpose: approximate phi with the Fibonacci sequence
'''
import sys
import math

term = int(sys.argv[1])
sequence = [0, 1]
for index in range(2, term + 1):
    sequence.append(sequence[index - 1] + sequence[index - 2])

print("Term {} of the Fibonacci sequence: {}".format(term, sequence[term]))
if term > 1:
    print("Approximation of the golden ratio: {}".format(sequence[term] / sequence[term - 1]))
else:
    print("Approximation of the golden ratio: Infinity")
