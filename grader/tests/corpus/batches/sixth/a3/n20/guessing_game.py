# Host: Dazzle McFiction | Air date: 10/16/2024
# A quiz show in which the contestant guesses two letters
import random
import sys

rounds = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    doors = ["bellingham"[random.randrange(0, 9)] for door in range(2)]
else:
    doors = sys.argv[3:]
print("It's time for... WHAT'S! THAT! LETTER!")
print("Behind each of two doors is one letter from 'bellingham'.")
town = input("Where are you joining us from tonight? ")
print("Lovely place, lovely place.")
closed = [0, 1]
for current in range(rounds):
    print(f"\n*** ROUND {current + 1} ***")
    call = input("Call out your letter! ")
    for door in closed:
        verdict = "DING DING DING, you got it!" if call == doors[door] else "bzzzt, no luck."
        print(f"Door number {['one', 'two'][door]}... {verdict}")
    closed = [door for door in closed if doors[door] != call]
    if closed == []:
        print("YOU WIN a brand new toaster!")
        break
if closed:
    print(f"Aww, you're out of guesses! Behind the doors we had {doors[0]}... and {doors[1]}!")
