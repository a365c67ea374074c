# Tamsin Vukovic-Hale
# 10/26/24
# guessing game program
import sys
import random
n = int(sys.argv[1])
word = 'bellingham'
if sys.argv[2] == 'PLAYER':
    a = word[random.randrange(0, 10)]
    b = word[random.randrange(0, 10)]
else:
    a = sys.argv[3]
    b = sys.argv[4]
print("Hello try to guess the letters")
f1 = False
f2 = False
for i in range(0, n):
    x = input("Guess a letter:")
    if x == a and f1 == False:
        f1 = True
        print("You guessed the first letter")
        if f2 == False:
            print("The second letter is not", x)
    elif x == b and f2 == False:
        f2 = True
        print("You guessed the second letter")
        if f1 == False:
            print("The first letter is not", x)
    else:
        if f1 == False:
            print("The first letter is not", x)
        if f2 == False:
            print("The second letter is not", x)
    if f1 == True and f2 == True:
        print("You win")
        break
if f1 == False or f2 == False:
    print("Sorry out of guesses it was", a, "and", b)
