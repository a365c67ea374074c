# Submitted by: Kalpanik Kumar
# Dated: 12th October, 2024
# Aim: To find the nth Fibonacci number and the golden ratio.
import sys


def lakh_style(number):
    # commas the Indian way, 12,34,567
    digits = str(number)
    answer, digits = digits[-3:], digits[:-3]
    while digits:
        answer, digits = digits[-2:] + "," + answer, digits[:-2]
    return answer


n = int(sys.argv[1])
previous, runs = 0, 1
for over in range(n - 1):
    previous, runs = runs, runs + previous
print("Fibonacci score after", n, "overs is", lakh_style(runs))
print("Golden run rate is", "%.4f" % (runs / previous) if previous else "Infinity")
