# Programmer: Henrietta Puddleduck
# Due date: Wednesday, October 23
# What it does: works out a Fibonacci number, then divides it by the one before.
import sys

# get n from the command line
which_term = int(sys.argv[1])
# the first two terms are given
earlier_term = 0
later_term = 1
for counter in range(which_term - 1):
    sum_of_terms = earlier_term + later_term
    earlier_term = later_term
    later_term = sum_of_terms
print("The Fibonacci number at position", which_term, "is", str(later_term) + ".")
if which_term == 1:
    print("The estimate of the golden ratio is infinity.")
else:
    print("The estimate of the golden ratio is", str(later_term / earlier_term) + ".")
