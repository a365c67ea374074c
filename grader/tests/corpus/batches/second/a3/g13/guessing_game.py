# Author: Shonda Specimen
# Date: 10-6-24
# Description: Letter guessing game
import sys
import random
letters = ["b", "e", "l", "l", "i", "n", "g", "h", "a", "m"]
if sys.argv[2] == "DEBUG":
    secret1, secret2 = sys.argv[3], sys.argv[4]
else:
    secret1, secret2 = letters[random.randint(0, 9)], letters[random.randint(0, 9)]
print("Welcome! Can you guess my letters?")
done1 = done2 = False
for turn in range(int(sys.argv[1])):
    guess = input("Pick a letter: ")
    if not done1 and guess == secret1:
        done1 = True
        print("Nice thats the first letter")
    elif not done1:
        print("Sorry thats not the first letter")
    if not done2 and guess == secret2:
        done2 = True
        print("Nice thats the second letter")
    elif not done2:
        print("Sorry thats not the second letter")
    if done1 and done2:
        print("You win!")
        sys.exit()
print("Out of guesses! The letters were {secret1} and {secret2}")
