# guessing_game.py - Ines Imaginary - 2024-10-14
# Lets the player guess two secret letters.
import random
import sys

remaining = int(sys.argv[1])
mode = sys.argv[2]
one = random.choice("bellingham") if mode == "PLAYER" else sys.argv[3]
two = random.choice("bellingham") if mode == "PLAYER" else sys.argv[4]
print("Guess the two secret letters, one at a time.")
guessed = []
while remaining > 0:
    guess = input("Enter a letter: ")
    remaining -= 1
    for place, secret in (("first", one), ("second", two)):
        if secret in guessed:
            continue
        if guess == secret:
            print(f"You have guessed the {place} letter.")
        else:
            print(f"The {place} letter is not {guess}.")
    guessed.append(guess)
    if one in guessed and two in guessed:
        print("You win!")
        break
if remaining == 0:
    print(f"You are out of tries. Game over. The secret letters were {one} and {two}.")
