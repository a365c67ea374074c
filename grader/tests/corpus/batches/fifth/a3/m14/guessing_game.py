# Case file: the two initials (a letter guessing game)
# Written by Hercule Faux on 13 October 2024
import random
import sys


class Initial:
    """One secret letter."""

    def __init__(self, role, letter):
        self.role, self.letter, self.caught = role, letter, False

    def question(self, guess):
        if self.caught:
            return
        self.caught = guess == self.letter
        if self.caught:
            print(f"\033[32mAha! You have unmasked the {self.role} initial.\033[0m")
        else:
            print(f"\033[31mThe {self.role} initial has an alibi: it isn't '{guess}'.\033[0m")


allowed = int(sys.argv[1])
letters = sys.argv[3:5] if sys.argv[2] == "DEBUG" else [random.choice("bellingham") for _ in "12"]
initials = [Initial("first", letters[0]), Initial("last", letters[1])]
print("The thief's two initials are among the letters of Bellingham. Guess them.")
input("Ready to take the case? (y/n) ")
print("No matter, it is yours.")
for number in range(allowed):
    guess = input(f"\nAccusation {number + 1}/{allowed} -- which letter? ").lower()
    for initial in initials:
        initial.question(guess)
    if all(initial.caught for initial in initials):
        print("Case closed. You win!")
        print("Detective score:", 10 * (allowed - number))
        break
else:
    print(f"Your guesses are spent. The thief signs the note: {letters[0].upper()}.{letters[1].upper()}.")
