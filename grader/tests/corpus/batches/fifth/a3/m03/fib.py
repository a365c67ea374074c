"""
Captain Fakebeard (Finn Notreal) ~ 16 Oct 2024
Counts doubloons the Fibonacci way and estimates the golden ratio.
"""
import sys

day = int(sys.argv[1])
hoard = [0, 1]
while len(hoard) <= day:
    hoard.append(hoard[-1] + hoard[-2])
print("~" * 44)
print(f"Ahoy! On day {day} ye have {hoard[day]:,} doubloons.")
gold = "INFINITY" if day == 1 else f"{hoard[day] / hoard[day - 1]:.8f}"
print(f"The golden ratio be about {gold}, arr!")
print("~" * 44)
