# CSCI 141, Assignment 3
# Sunil Samplekar
# October 10, 2024
# Text game where the user guesses two secret letters.
import random
import sys

LETTERS = sorted(set("bellingham"))


def check(label, guess, answer):
    """Print the result for one letter and return whether it matched."""
    print("{} letter: {}".format(label, "Correct" if guess == answer else "Incorrect"))
    return guess == answer


remaining = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    answer1, answer2 = sys.argv[3:5]
else:
    answer1, answer2 = random.choice(LETTERS), random.choice(LETTERS)
print("You have {} guesses to find two letters from 'bellingham'.".format(remaining))
done1 = done2 = False
while remaining and not (done1 and done2):
    guess = input("Letter ({} remaining): ".format(remaining))
    done1 = done1 or check("First", guess, answer1)
    done2 = done2 or check("Second", guess, answer2)
    remaining -= 1
if done1 and done2:
    print("You win!")
else:
    print("No guesses remain. Answer: {}, {}".format(answer1, answer2))
