# Odo Madeupson, 10/13/24
# Two letter guessing game for NostalgiaSoft
import sys
from random import randint

word = "bellingham"
guesses = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    a = word[randint(0, 8)]
    b = word[randint(0, 8)]
else:
    a, b = sys.argv[3], sys.argv[4]
print("Welcome. You have", guesses, "guesses to find two secret letters.")
need_a = need_b = True
for turn in range(guesses):
    letter = input("Guess " + str(turn + 1) + ": ")
    if need_a and letter == a:
        print("You have guessed the first letter.")
        need_a = False
    elif need_a:
        print("The first letter is not", letter)
    if need_b and letter == b:
        print("You have guessed the second letter.")
        need_b = False
    elif need_b:
        print("The second letter is not", letter)
    if not need_a and not need_b:
        print("You win")
        break
else:
    print("You are out of tries. The secret letters were " + a + b)
