# DJ Gajja Kim / Oct 13 2024 / a number as binary beats
import sys
number = int(sys.argv[1])
beats = ""
while number:
    beats = str(number % 2) + beats
    number //= 2
print("♪", beats, "♪")
