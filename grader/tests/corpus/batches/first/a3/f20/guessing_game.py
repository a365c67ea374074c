import sys
import random

theme = input("Choose a border: 1) stars 2) dashes: ")
border = "*" * 25 if theme == "1" else "-" * 25
print(border)
print("Guess the two letters I took from bellingham")
remaining = int(sys.argv[1])
if sys.argv[2].upper() == "DEBUG":
    secret = sys.argv[3] + sys.argv[4]
else:
    secret = "".join(random.choices("bellingham", k=2))
todo = [("first", secret[0]), ("second", secret[1])]
while remaining > 0 and todo:
    print(border)
    print("Guesses left:", remaining)
    guess = input()
    remaining -= 1
    for name, letter in todo:
        if letter == guess:
            print("Nice, you got the " + name + " one")
        else:
            print("You missed the " + name + " one")
    todo = [item for item in todo if item[1] != guess]
print(border)
if todo:
    print('You are out of guesses. The secret was "' + secret + '"')
else:
    print("Hooray, you win")
