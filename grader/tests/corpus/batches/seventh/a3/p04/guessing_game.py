# Ilse Rangarajan
# October 22, 2024
# Two letter guessing game with PLAYER and DEBUG modes.
from sys import argv
from random import randrange

WORD = "bellingham"
names = ["first", "second"]

if argv[2] == "PLAYER":
    secret = [WORD[randrange(len(WORD))] for name in names]
else:
    secret = [argv[3], argv[4]]

print("There are two hidden letters, both from", WORD)
print("You get", argv[1], "guesses.")

hidden = [0, 1]  # positions not found yet
for attempt in range(int(argv[1])):
    letter = input("Your guess: ")
    for place in hidden:
        if secret[place] == letter:
            print(f"{letter} is the {names[place]} letter.")
        else:
            print(f"{letter} is not the {names[place]} letter.")
    hidden = [place for place in hidden if secret[place] != letter]
    if len(hidden) == 0:
        print("You win")
        break
else:
    print("Guesses used up. Answer:", secret)
