# Sid Kerfuffle, 23 Oct 2024
# Assignment 3: guessing game
import sys
import random as r
tries = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    first = r.choice("bellingham")
    second = r.choice("bellingham")
else:
    first = sys.argv[3]
    second = sys.argv[4]
print("Guess the secret letters!")
score = []
for t in range(tries):
    letter = input("Letter: ")
    if 1 not in score:
        if letter == first:
            print("You have guessed the first letter")
            score.append(1)
        else:
            print("The first letter is not", letter)
    if 2 not in score:
        if letter == second:
            print("You have guessed the second letter")
            score.append(2)
        else:
            print("The second letter is not", letter)
    if len(score) == 2:
        print("You win")
        break
    elif t == tries - 1:
        print("You are out of tries. The secret letters were", first, "and", second)
