# File: fib.py
# Created by Minnie Figment on 10/21/24
# Works out Fibonacci numbers
import sys

def main(args):
    n = int(args[1])
    behind = 0
    ahead = 1
    for i in range(n - 1):
        total = behind + ahead
        behind = ahead
        ahead = total
    estimate = "infinity"
    if n > 1:
        estimate = round(ahead / behind, 6)
    print(ahead, estimate)

main(sys.argv)
