# Wren Applesauce - 10/19/24 - A3 part 3, letter guessing game
from sys import argv
from random import choice
left = int(argv[1])
if argv[2] == "DEBUG":
    s1, s2 = argv[3], argv[4]
else:
    s1, s2 = choice("bellingham"), choice("bellingham")
print("Two secret letters have been picked out of 'bellingham'. Guess one at a time.")
state = "none"
# nothing found yet
while left > 0 and state == "none":
    g = input("Your guess: ")
    left -= 1
    if g == s1 and g == s2:
        state = "both"
    elif g == s1:
        print("You got the first letter, but the second letter is not", g)
        state = "first"
    elif g == s2:
        print("You got the second letter, but the first letter is not", g)
        state = "second"
    else:
        print("Neither letter is", g)
# only needs the second
while left > 0 and state == "first":
    g = input("Your guess: ")
    left -= 1
    if g == s2:
        state = "both"
    else:
        print("The second letter is not", g)
# only needs the first
while left > 0 and state == "second":
    g = input("Your guess: ")
    left -= 1
    if g == s1:
        state = "both"
    else:
        print("The first letter is not", g)
if state == "both":
    print("That's both of them. You win!")
else:
    print("Out of guesses :( The answer was " + s1 + s2)
