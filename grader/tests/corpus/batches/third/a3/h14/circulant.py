# Penned by Will Shakesnot upon the 9th of October.
# Wherein numbers dance a round, making a circulant matrix.
import sys
NUMERALS = "I II III IV V VI VII VIII IX X XI XII".split()
side = int(sys.argv[1])
lead = int(sys.argv[2])
if lead < 0 or side <= lead:
    print("Fie! Thy top-left number lieth out of bounds.")
else:
    dancers = list(range(side)) * 2
    for verse in range(side):
        begin = (lead - verse) % side
        label = NUMERALS[verse] if verse < 12 else "&c"
        print(f"{label:>4}.", dancers[begin:begin + side])
