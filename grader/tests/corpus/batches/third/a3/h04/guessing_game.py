# Name: Ensign Placeholder
# Date: 2024-10-14
# Purpose: find the two-letter launch code before the fuel runs out
import secrets
import sys

fuel = int(sys.argv[1])
code = sys.argv[3:]
if sys.argv[2] != "DEBUG":
    code = [secrets.choice("bellingham") for slot in range(2)]
print("\033[2J\033[HMISSION: find code letters ALPHA (first) and BRAVO (second).")
input("Press ENTER to arm the console ")
pending = list(zip(("ALPHA", "BRAVO"), code))
while fuel and pending:
    signal = input(f"FUEL [{'#' * fuel}] TRANSMIT LETTER > ")
    fuel -= 1
    for channel, letter in pending:
        print(f"  {channel} ...", "AFFIRMATIVE" if letter == signal else "NEGATIVE")
    # keep only the channels still locked
    pending = [item for item in pending if item[1] != signal]
if pending:
    print("NO GUESSES LEFT. CODE WAS", "-".join(code).upper())
else:
    print("ORBIT ACHIEVED. YOU WIN.")
