# Zephyr Mockington, 10/19/24: 80s style password game
import random
import sys
from retro import say, RED

say("".join(random.choice("*+.") for _ in range(30)))
say("CRACK THE TWO LETTER PASSWORD")
rng = random.Random()
password = sys.argv[3:5] or [rng.choice("bellingham"), rng.choice("bellingham")]
locked = [1, 2]
for attempt in range(int(sys.argv[1])):
    key = input("C:\\> ").lower()
    for slot in tuple(locked):
        if key == password[slot - 1]:
            say(f"LETTER {slot} CORRECT")
            locked.remove(slot)
        else:
            say(f"LETTER {slot} WRONG", RED)
    if locked == []:
        say("*** YOU WIN ***")
        sys.exit()
say("OUT OF ATTEMPTS. PASSWORD WAS " + "-".join(password), RED)
input("PRESS ENTER TO CLOSE")
