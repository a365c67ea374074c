# Clementine Hobnob
# CSCI 141, 10/22
# A game where you guess 2 letters
import sys
import random
tries = int(sys.argv[1])
mode = sys.argv[2]
if mode == "PLAYER":
    secret = random.choice("bellingham") + random.choice("bellingham")
else:
    secret = sys.argv[3] + sys.argv[4]
print("Guess the two secret letters before you run out of tries.")
first = False
second = False
while tries > 0:
    guess = input("Guess a letter: ")
    response = ""
    if first == False:
        if guess == secret[0]:
            first = True
            response += "You have guessed the first letter. "
        else:
            response += "The first letter is not " + guess + ". "
    if second == False:
        if guess == secret[1]:
            second = True
            response += "You have guessed the second letter. "
        else:
            response += "The second letter is not " + guess + ". "
    print(response)
    if first and second:
        print("You win.")
        break
    if guess not in secret:
        tries -= 1
if tries == 0:
    print("You are out of tries. Game over. The secret letters were " + secret[0] + " and " + secret[1] + ".")
