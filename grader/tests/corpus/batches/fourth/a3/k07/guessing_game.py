'''
Author: Ignatius Fogbottom
Date: 2024-10-18
Purpose: a retro game about guessing two letters
'''
import sys
import random

allowed = int(sys.argv[1])
secret = []
for i in range(2):
    if sys.argv[2] == "DEBUG":
        secret.append(sys.argv[3 + i])
    else:
        secret.append("bellingham"[random.randrange(10)])
found = [False, False]

print("Hello WWU alum! I am thinking of 2 letters in the name of your college town.")
for used in range(allowed):
    print("You have {} guess(es) remaining.".format(allowed - used))
    print("Type a letter and hit enter")
    guess = input()
    for i in range(2):
        if found[i]:
            continue  # already guessed, stay quiet
        if guess == secret[i]:
            found[i] = True
            print("Letter #{}: correct".format(i + 1))
        else:
            print("Letter #{}: incorrect".format(i + 1))
    if all(found):
        print("Congratulations, you win!")
        break
else:
    print("You ran out of guesses. Letter #1 was {} and letter #2 was {}.".format(secret[0], secret[1]))
