"""
PROGRAM-ID.    PASSWORD GUESSING GAME.
PROGRAMMER.    REX SAMPLESON.
DATE-WRITTEN.  11-OCT-24.
"""
import sys, random
print("\033[2J\033[H\033[92mNOSTALGIASOFT (C) 1982. CRACK THE 2 CHARACTER PASSWORD.")
pw = "".join(sys.argv[3:5]) if sys.argv[2] == "DEBUG" else "".join(random.choice("bellingham") for _ in "12")
locked = [True, True]
credit = int(sys.argv[1])
while credit and any(locked):
    key = input("C:\\> ").strip().lower()
    if len(key) != 1:
        print("?ONE CHARACTER ONLY")
        continue
    credit -= 1
    for p in (0, 1):
        if locked[p]:
            locked[p] = key != pw[p]
            print("CHAR", p + 1, "." * 6, "DENIED" if locked[p] else "ACCEPTED")
if any(locked):
    print("OUT OF TRIES. PASSWORD WAS", pw.upper())
else:
    print("W E L C O M E\n*** YOU WIN ***")
print("\033[0m", end="")
