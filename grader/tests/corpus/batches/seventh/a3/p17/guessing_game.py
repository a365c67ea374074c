# ---------------------------------------------
# Mission: guess the two letter launch code
# Pilot:   Emeka Lindqvist-Rao
# Date:    23/10/2024
# ---------------------------------------------
import random
import sys

BANNER = r"""
    /\
   |  |    LAUNCH CODE
  /|__|\   Two letters. Both from "bellingham".
"""

fuel = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    code = sys.argv[3] + sys.argv[4]
    print("[debug] code =", code)
else:
    code = "".join(random.choice("bellingham") for key in range(2))

print(BANNER)
armed = set()
log = []
for tick in range(fuel, 0, -1):
    signal = input("T-minus " + str(tick) + " | enter a letter: ").lower()
    log.append(signal)
    for label, key in zip(("First", "Second"), code):
        if label in armed:
            continue
        if signal == key:
            armed.add(label)
            print("   " + label + " letter confirmed, nice work!")
        else:
            print("   " + label + " letter is not " + signal + ".")
    if len(armed) == 2:
        break

if len(armed) == 2:
    print("LIFTOFF! Congratulations, you cracked the code in", len(log), "guesses.")
else:
    print("Launch scrubbed, no guesses left. The code was \"" + code + "\".")
