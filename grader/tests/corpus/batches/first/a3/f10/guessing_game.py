# Chester Imaginario 10-23-24
# This program is a letter guessing game
import sys
import random
print("I am thinking of two letters in Bellingham.")
guesses = int(sys.argv[1])
mode = sys.argv[2]
letter1 = random.choice("bellingham")
letter2 = random.choice("bellingham")
if mode == "DEBUG":
    letter1 = sys.argv[3]
    letter2 = sys.argv[4]
win1 = False
win2 = False
while guesses != 0:
    guess = input("Please guess: ")
    if guess == letter1:
        print("You guessed the first letter!")
        win1 = True
    else:
        print("The first letter is not " + guess)
    if guess == letter2:
        print("You guessed the second letter!")
        win2 = True
    else:
        print("The second letter is not " + guess)
    if win1 == True and win2 == True:
        print("You win!")
        sys.exit()
    guesses = guesses - 1
print("You have no guesses left. The letters were " + letter1 + " and " + letter2 + ".")
