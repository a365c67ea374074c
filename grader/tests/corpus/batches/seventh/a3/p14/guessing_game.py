'''
Secret Garden 🌼
Made by Anouk Delacroix-Yun on 10/21/2024
A game about guessing two planted letters
'''
import random
import sys


def draw():
    '''Mix up a fresh bag of letters and take one out'''
    bag = list("bellingham")
    random.shuffle(bag)
    return bag.pop()


drops = int(sys.argv[1])
planted = [draw(), draw()] if sys.argv[2] == "PLAYER" else [sys.argv[3], sys.argv[4]]
bloomed = [False, False]

print("🌼 Secret Garden 🌼")
gardener = input("Before we start, what should I call you? ").strip() or "friend"
print("Okay %s, two letters from 'bellingham' are planted here." % gardener)
print("✔ means a hit and ✘ means a miss.")

while drops > 0 and False in bloomed:
    print("\nWater left: " + "💧" * drops)
    guess = input("Your letter: ").lower().strip()
    while len(guess) != 1:
        guess = input("Just one letter please: ").lower().strip()
    drops -= 1
    for spot in (0, 1):
        if bloomed[spot]:
            continue
        if guess == planted[spot]:
            bloomed[spot] = True
            print("✔ Letter #%d is '%s'!" % (spot + 1, guess))
        else:
            print("✘ Letter #%d is something else." % (spot + 1))

if False in bloomed:
    print("\nYour guesses have run dry. I had planted '%s' & '%s'." % tuple(planted))
else:
    print("\n🎉 You win! 🎉")
input("Press Enter to leave the garden...")
