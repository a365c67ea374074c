'''
Author: Hollis Notreal
Date: Oct 13 2024
Prints a Fibonacci number and the golden ratio estimate from it.
'''
from sys import argv

def main():
    n = int(argv[1])
    last, term = 1, 0
    for count in range(n):
        last, term = term, term + last
    print("The " + str(n) + "th Fibonacci number is " + str(term) + ".")
    if last == 0:
        print("The golden ratio is approximately infinity.")
    else:
        print("The golden ratio is approximately %.10f." % (term / last))

main()
