#!/usr/bin/env python
# coding: utf-8

# # Lab 4: a dice game where you mustn't overshoot
# ### Hattie Exampleby

# In[1]:
from random import randint as throw

def main():
    keen = True
    while keen:
        goal = get_value_between("What shall we play up to?", 7, 21)
        play_game(goal)
        keen = get_yes_or_no("Fancy another? ") == "y"

# In[3]:
def get_yes_or_no(prompt):
    """Puts the prompt, and hands back y or n."""
    print(prompt)
    said = input()
    while said not in ("y", "n"):
        print("I don't know '" + said + "'. Please enter only y or n.")
        print(prompt)
        said = input()
    return said

def get_value_between(msg, low, hi):
    """Puts msg, and hands back a whole number from low to hi."""
    print(msg, "Nothing over", hi, "or under", low, "please.")
    said = int(input())
    while said < low or said > hi:
        said = int(input(f"Not {said}. Between {low} and {hi}! "))
    return said

# In[8]:
def roll(score, opp, target):
    """Describes the scores, and hands back the throw or 0."""
    print(f"You're on {score}, which is {target - score} short of {target}.")
    print(f"They're on {opp}.")
    if get_yes_or_no("Care to throw?") == "n":
        print("Sticking on", score)
        return 0
    pips = throw(1, 6)
    print(f"{score} + your throw of {pips} = {score + pips}")
    return pips

def play_game(target):
    """Takes turns until the game to target is settled."""
    ones, twos = [], []
    while True:
        ones.append(roll(sum(ones), sum(twos), target))
        print("Player 1 has", sum(ones))
        if sum(ones) > target:
            print("Player 1, you didn't win. The game goes to Player 2.")
            return
        twos.append(roll(sum(twos), sum(ones), target))
        print("Player 2 has", sum(twos))
        if sum(twos) > target:
            print("Player 2, you didn't win. The game goes to Player 1.")
            return
        if sum(ones) == sum(twos) == target:
            print("Neither Player 1 nor Player 2 wins: we'll call it a draw.")
            return

# In[9]:
main()
