########################################
# Pirate themed letter guessing game
# by Barnacle McSwab
# written October 20th 2024
########################################
import sys
import random
shots = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    one, two = sys.argv[3:]
    print("(debug: secrets are", one, "and", two + ")")
else:
    one = random.choice("abeghilmn")
    two = random.choice("abeghilmn")
print("Ahoy! I buried two letters from BELLINGHAM bay.")
name = input("What be yer name? ")

def check(guess, secret, which):
    # says how the guess did, returns True on a hit
    if guess == secret:
        print("Aye! Ye found the " + which + " letter!")
    else:
        print("Nay, that's not the " + which + " letter.")
    return guess == secret

dug1 = dug2 = False
while shots and not (dug1 and dug2):
    guess = input("Pick a letter, matey: ").lower()
    dug1 = dug1 or check(guess, one, "first")
    dug2 = dug2 or check(guess, two, "second")
    shots -= 1
if dug1 and dug2:
    print("You win, Captain " + name + "!")
else:
    print("Yer out of guesses, walk the plank! The letters were " + one + " & " + two)
