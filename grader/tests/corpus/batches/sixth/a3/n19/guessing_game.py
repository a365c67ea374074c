"""
guessing_game.py
Lowell Stubbins (not my real name)
Monday, October 14
The player gets a limited number of tries to guess two letters.
"""
import random
import sys

tries = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    first, second = sys.argv[3], sys.argv[4]
else:
    first, second = random.choice("bellingham"), random.choice("bellingham")
print("Two letters were chosen from bellingham. Guess one letter at a time.")
wanted = {first, second}
while tries > 0 and wanted:
    guess = input("Your guess: ")
    tries -= 1
    if first in wanted and second in wanted:
        if guess == first == second:
            print("That is both letters.")
        elif guess == first:
            print("That is the first letter, but not the second.")
        elif guess == second:
            print("That is the second letter, but not the first.")
        else:
            print("That is neither the first nor the second letter.")
    else:
        place = "first" if first in wanted else "second"
        print("That is" if guess in wanted else "That is not", "the", place, "letter.")
    wanted.discard(guess)
if wanted:
    print("You ran out of guesses. The first letter was", first, "and the second was", second)
else:
    print("You win")
