#!/usr/bin/env python
# coding: utf-8

# # Assignment 3: Guessing game
# ### Hattie Exampleby
# #### Fall quarter, Oct. 11

# In[1]:
import sys
import random
mine = sys.argv[3:5] if "DEBUG" in sys.argv else random.choices("bellingham", k=2)
still = ["first", "second"]

# In[9]:
print("I am thinking of a pair of letters. Guess them both!")
for go in range(int(sys.argv[1])):
    said = input("Go on, give me a letter... ")
    for which, letter in zip(["first", "second"], mine):
        if which in still and said == letter:
            still.remove(which)
            print("No way! " + said + " is my " + which + " letter!")
        elif which in still:
            print(random.choice(["Good try", "Nice guess", "So close"]) + ", but my " + which + " letter is something else.")
    if not still:
        print("Aww, you win.")
        break
else:
    print("That's all your guesses, so I win! I had " + " & ".join(mine) + ".")
