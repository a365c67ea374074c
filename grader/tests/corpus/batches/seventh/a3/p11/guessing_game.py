# =========================================
#  Walk the Plank, a letter guessing game
#  by Rourke Imamura-Pell, 10/18/24
# =========================================
import random
import sys
import time

steps = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    port = random.sample("bellingham", 1)[0]
    starboard = random.sample("bellingham", 1)[0]
else:
    port = sys.argv[3]
    starboard = sys.argv[4]

print("<<<<<< WALK THE PLANK >>>>>>")
print("I buried two letters o' bellingham. Ye have {} guesses.".format(steps))
dug = [False, False]

while steps > 0:
    shout = input("Name yer letter, matey: ")
    if not shout.isalpha():
        print("That be no letter!")
        continue
    time.sleep(0.1)
    lucky = False
    if not dug[0]:
        if shout == port:
            print("Aye! Ye found the first letter.")
            dug[0] = lucky = True
        else:
            print("Nay, that be not the first letter.")
    if not dug[1]:
        if shout == starboard:
            print("Aye! Ye found the second letter.")
            dug[1] = lucky = True
        else:
            print("Nay, that be not the second letter.")
    if all(dug):
        print("You win! Take yer gold.")
        break
    if not lucky:
        steps -= 1  # one step closer to the sharks

if not all(dug):
    print("SPLASH! No guesses left. 'Twas [{}] and [{}] all along.".format(port, starboard))
