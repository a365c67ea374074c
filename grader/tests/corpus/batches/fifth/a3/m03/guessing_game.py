"""
Captain Fakebeard (Finn Notreal) ~ 17 Oct 2024
Guess the two letters that open two treasure chests.
"""
import random
import sys

shots = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    keys = sys.argv[3:5]
else:
    keys = random.choices("bellingham", k=2)

print("Two chests, each locked with one letter of BELLINGHAM. Open both!")
sailor = input("What be yer name, sailor? ")
locked = {"Port": keys[0], "Starboard": keys[1]}
while shots and locked:
    key = input(f"[{shots} left] Try a letter, {sailor}: ").strip().lower()
    shots -= 1
    for chest in list(locked):  # copy, since opened chests get removed
        if locked[chest] == key:
            print(f"  {chest} chest swings open!")
            del locked[chest]
        else:
            print(f"  {chest} chest stays shut.")
if locked:
    print(f"Out o' guesses, walk the plank! 'Twas '{keys[0]}' an' '{keys[1]}'.")
else:
    print("Shiver me timbers, YOU WIN!")
