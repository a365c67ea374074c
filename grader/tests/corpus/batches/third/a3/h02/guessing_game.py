"""Captain Nemo Nobody | 13 Oct 2024
Guess the two letters that open the port and starboard padlocks."""
import sys
from random import choices

shots = int(sys.argv[1])
keys = sys.argv[3:5] if sys.argv[2] == "DEBUG" else choices("bellingham", k=2)
locks = {"Port": keys[0], "Starboard": keys[1]}
print("Two padlocks guard me chest: port (first), starboard (second).")
print("Each opens to one letter o' BELLINGHAM.")
sailor = input("What do they call ye, sailor? ") or "Swabbie"
for bell in range(1, shots + 1):
    key = input(f"[{bell} bells] Try a letter, {sailor}: ").lower()
    for side in list(locks):  # opened locks leave the dictionary
        if locks[side] == key:
            print(f"  {side} padlock springs open!")
            del locks[side]
        else:
            print(f"  {side} padlock holds fast.")
    if not locks:
        print("Shiver me timbers, YOU WIN the treasure!")
        break
else:
    print(f"Out o' tries, walk the plank! 'Twas '{keys[0]}' an' '{keys[1]}'.")
