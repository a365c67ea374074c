#!/usr/bin/env python
# coding: utf-8
# Hattie Exampleby

# In[1]:
from random import randint as roll

# In[2]:
def display_title():
    print("Hattie's Marvellous Mind Reading Test")

# In[5]:
def think():
    return roll(1, 10)

def play_game():
    mine = think()
    yours = float(input("I've got a number from one to ten. What is it? "))
    while yours != mine:
        side = "low" if yours < mine else "high"
        yours = float(input("Hmm, " + str(yours) + " is too " + side + ". Would you like to try again? Type a number: "))
    print("You've guessed it! It was", mine)

# In[6]:
def main():
    display_title()
    keen = "yes"
    while keen == "yes":
        play_game()
        print("Say no to stop here, or yes for a new game.")
        keen = input().strip()

# In[7]:
main()
