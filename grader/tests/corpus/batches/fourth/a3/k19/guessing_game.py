# Programmer: Henrietta Puddleduck
# Due date: Wednesday, October 23
# What it does: lets the player try to guess two letters.
import sys
import random

# turns a random number into a letter
def pick_letter():
    number = random.randint(1, 10)
    if number == 1:
        return "b"
    elif number == 2:
        return "e"
    elif number == 3 or number == 4:
        return "l"
    elif number == 5:
        return "i"
    elif number == 6:
        return "n"
    elif number == 7:
        return "g"
    elif number == 8:
        return "h"
    elif number == 9:
        return "a"
    else:
        return "m"

guesses_left = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    first_letter = pick_letter()
    second_letter = pick_letter()
else:
    first_letter = sys.argv[3]
    second_letter = sys.argv[4]
print("Welcome to the guessing game! I have a first letter and a second letter.")
print("After each guess I will tell you if you were correct or not.")
first_found = False
second_found = False
while guesses_left > 0:
    guess = input("Please enter a letter: ")
    guesses_left = guesses_left - 1
    if not first_found and guess != first_letter:
        print("Sorry, your guess does not match the first letter.")
    if not first_found and guess == first_letter:
        print("Your guess matches the first letter!")
        first_found = True
    if not second_found and guess != second_letter:
        print("Sorry, your guess does not match the second letter.")
    if not second_found and guess == second_letter:
        print("Your guess matches the second letter!")
        second_found = True
    if first_found and second_found:
        print("You win! Thank you for playing.")
        sys.exit()
    print("Guesses left:", guesses_left)
print("You have run out of guesses.")
print("The first letter was " + first_letter + ".")
print("The second letter was " + second_letter + ".")
