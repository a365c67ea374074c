# guessing_game.py
# Written by Hollis Marchetti-Oduya, 10.21.2024
# Text game in which the user hunts for two letters.
import sys
import random

chances = int(sys.argv[1])
print("Guess both of my letters. They come from the word bellingham and may be equal.")

if sys.argv[2] == "PLAYER":
    first_letter = random.choice(tuple("belingham"))
    second_letter = random.choice(tuple("belingham"))
else:
    first_letter, second_letter = sys.argv[3:]

first_known = second_known = won = False
while chances > 0 and not won:
    guess = input("Next letter: ")
    chances -= 1
    hit_first = guess == first_letter and not first_known
    hit_second = guess == second_letter and not second_known
    first_known = first_known or hit_first
    second_known = second_known or hit_second
    won = first_known and second_known

    # the ending message covers a winning guess
    if not won:
        if hit_first:
            print("You found the first letter.")
        elif not first_known:
            print("You missed the first letter.")
        if hit_second:
            print("You found the second letter.")
        elif not second_known:
            print("You missed the second letter.")

if won:
    print("You win.")
else:
    print("The secret letters were %s and %s." % (first_letter, second_letter))
    print("You have no chances left, so the game is over.")
