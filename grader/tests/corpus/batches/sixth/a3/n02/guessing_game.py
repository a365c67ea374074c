"""Barnaby Fablewood, 10/13/24.
The two letter guessing game, dressed up as a bank heist."""
import random
import sys

picks = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    combo = random.choices("bellingham", k=2)
else:
    combo = sys.argv[3:5]
print("$$$ THE GREAT BELLINGHAM VAULT JOB $$$")
print("The vault has two tumblers, each set to one letter of our town's name.")
alias = input("What's your name, safecracker? ")
locked = {"left": combo[0], "right": combo[1]}
for pick in range(picks):
    letter = input(f"[{picks - pick} picks in the bag] Which letter, {alias}? ")
    # opened tumblers leave the dictionary
    for side in list(locked):
        if locked[side] == letter:
            print(f"  *CLICK* The {side} tumbler falls open!")
            del locked[side]
        else:
            print(f"  The {side} tumbler stays stuck.")
    if not locked:
        print("The door swings wide. YOU WIN, and the gold is yours.")
        break
else:
    print(f"Sirens! Out of picks. The combination was {combo[0].upper()}-{combo[1].upper()}.")
