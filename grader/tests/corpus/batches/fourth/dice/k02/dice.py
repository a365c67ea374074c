# dice game lab 4
# Barnaby Quillfeather
from random import *

def get_yes_or_no(prompt):
    # keeps asking until y or n and returns it
    while True:
        a = input(prompt)
        if a == "y" or a == "n":
            return a
        print("Please enter only y or n")

def get_value_between(msg, low, hi):
    # gets a number between low and hi
    print(msg)
    while True:
        n = int(input("Enter a number between "+str(low)+" and "+str(hi)+": "))
        if low <= n <= hi:
            return n

def roll(score, opp, target):
    # one turn, returns the roll
    print("Your score is "+str(score)+"; your opponent's score is "+str(opp)+"; the target is "+str(target))
    a = get_yes_or_no("Would you like to roll (y/n)? ")
    if a == "n":
        return 0
    r = randint(1,6)
    print("You rolled "+str(r))
    return r

def play_game(target):
    # plays the game
    p1 = 0
    p2 = 0
    while p1 != target or p2 != target:
        print("PLAYER 1")
        p1 = p1 + roll(p1,p2,target)
        print("Score:",p1)
        if p1 > target:
            print("Player 1 went over. Player 2 wins")
            return
        print("PLAYER 2")
        p2 = p2 + roll(p2,p1,target)
        print("Score:",p2)
        if p2 > target:
            print("Player 2 went over. Player 1 wins")
            return
    print("Draw")

def main():
    #x = get_value_between("What is the target value?", 7, 21)
    #print("You chose:", x)
    play_game(10)

main()
