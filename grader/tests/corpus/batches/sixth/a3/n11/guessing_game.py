# == NAUTILUS SONAR == a game of hunting two hidden letters
# Programmer: Cornelius Nemoson   Written: 13 October 2024
import random
import sys

torpedoes = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    ships = sys.argv[3:5]
else:
    ships = [random.choice("bellingham"), random.choice("bellingham")]
print("Two enemy letters lurk in BELLINGHAM bay. Sink them both.")
input("Press Enter to dive...")
sunk = set()
while torpedoes > 0 and len(sunk) < 2:
    shot = input("Fire at which letter? ")
    torpedoes -= 1
    for number, ship in enumerate(ships, 1):
        if shot == ship:
            print(f"Target {number}: DIRECT HIT!")
            sunk.add(number)
        elif number not in sunk:
            print(f"Target {number}: splash, a miss.")
if len(sunk) == 2:
    print("The bay is clear. You win, captain!")
else:
    print(f"Tubes empty. Intelligence reports the enemy at '{ships[0]}' and '{ships[1]}'.")
