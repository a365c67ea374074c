# ✨ prints a rainbow circulant matrix ✨
# made by Juniper Pretendo on Oct 9th
import sys

size, corner = int(sys.argv[1]), int(sys.argv[2])
if corner < 0 or corner >= size:
    print("🙈 oopsie, pick a corner smaller than the size (and not negative)")
    sys.exit()
for down in range(size):
    for across in range(size):
        value = (corner + across - down) % size
        # each diagonal gets its own colour
        print(f"\033[{31 + value % 6}m{value:>3}\033[0m", end="")
    print()
print("ta-da! 🌈")
