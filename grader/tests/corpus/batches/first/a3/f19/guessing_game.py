# Student: Alby Storybook
# Due date: October 25
# What it does: you guess 2 letters
import sys
from random import randint
city = "bellingham"
print("Can you guess my 2 letters?")
limit = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    L1 = city[randint(1, 9)]
    L2 = city[randint(1, 9)]
else:
    L1 = sys.argv[3]
    L2 = sys.argv[4]
past = []
while True:
    g = input("Go ahead: ")
    if L1 not in past:
        print("First letter?", "Yes" if g == L1 else "No")
    if L2 not in past:
        print("Second letter?", "Yes" if g == L2 else "No")
    past.append(g)
    if L1 in past and L2 in past:
        print("You Win!!!")
        break
    if len(past) >= limit:
        print("You used all your guesses. It was", L1, "then", L2)
        break
