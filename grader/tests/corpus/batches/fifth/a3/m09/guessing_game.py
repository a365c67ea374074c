# ==================================
#  MISSION: crack the two letter launch code
#  PILOT:   Nova Fictiva
#  DATE:    Oct. 18th, 2024
# ==================================
import random
import sys

fuel = int(sys.argv[1])
code = random.sample("bellingham", 2) if sys.argv[2] == "PLAYER" else sys.argv[3:]
print("Commander, the launch code is two letters. Each guess burns one fuel cell.")
input("Press ENTER when you are strapped in...")
pending = [0, 1]
while fuel > 0:
    print("FUEL [" + "#" * fuel + "]")
    signal = input("transmit> ")
    fuel -= 1
    for slot in pending[:]:
        print("  SLOT", slot + 1, "::", "MATCH" if signal == code[slot] else "NO MATCH")
        if signal == code[slot]:
            pending.remove(slot)
    if not pending:
        print("LIFTOFF! * You win *")
        break
if pending:
    print("Tanks dry, no guesses left. Launch code: [%s] [%s]" % (code[0], code[1]))
