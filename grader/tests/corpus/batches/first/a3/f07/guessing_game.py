'''Marzipan Oddsocks / CSCI 141 / Oct. 17th
Guessing game with letters out of bellingham'''
import sys
import random as r
name = input("What's your name? ")
print("OK " + name + ", I picked two letters. Guess them one at a time.")
allowed = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    a = sys.argv[3]
    b = sys.argv[4]
else:
    a = r.choice(list("belingham"))
    b = r.choice(list("belingham"))
needA = True
needB = True
news = ""
used = 0
while used < allowed and (needA or needB):
    guess = input(news + "Type a letter: ")
    used = used + 1
    news = ""
    if needA and guess == a:
        needA = False
        news += "That's the first letter! "
    elif needA:
        news += "That's not the first letter. "
    if needB and guess == b:
        needB = False
        news += "That's the second letter! "
    elif needB:
        news += "That's not the second letter. "
if needA or needB:
    print(news + "You ran out of guesses. My letters: " + a + " & " + b)
else:
    print("You winn, " + name + "!")
