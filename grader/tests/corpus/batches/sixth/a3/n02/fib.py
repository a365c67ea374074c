"""Rabbit census, by Barnaby Fablewood, 10/12/24.
Counts Fibonacci rabbits and estimates phi."""
import sys

month = int(sys.argv[1])
pairs = [0, 1]
while len(pairs) <= month:
    pairs.append(pairs[-1] + pairs[-2])
print("(\\_/)  THE RABBIT CENSUS  (\\_/)")
print(f"In month {month} the warren holds {pairs[month]:,} pairs.")
growth = "infinity" if month == 1 else f"{pairs[month] / pairs[month - 1]:.6f}"
print(f"Growth since last month (our golden ratio): {growth}")
