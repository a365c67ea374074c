# Author: Lula Pretendle
# Date: 10/20
# Purpose: guessing game
import sys
import random
letters = ['b','e','l','l','i','n','g','h','a','m']
chances = int(sys.argv[1])
print(f"You get {chances} chances to find two secret letters.")
if len(sys.argv) == 5:
    front, back = sys.argv[3], sys.argv[4]
else:
    front, back = random.choice(letters), random.choice(letters)
state = ["hidden", "hidden"]
while chances > 0 and "hidden" in state:
    guess = input("Enter your guess: ")
    chances -= 1
    if state[0] == "hidden":
        if guess == front:
            state[0] = "found"
            print(f"Yes! {guess} is the first letter")
        else:
            print(f"Sorry, {guess} isn't the first letter")
    if state[1] == "hidden":
        if guess == back:
            state[1] = "found"
            print(f"Yes! {guess} is the second letter")
        else:
            print(f"Sorry, {guess} isn't the second letter")
if "hidden" in state:
    print("Out of chances. The letters were {front} and {back}")
else:
    print("You win :)")
