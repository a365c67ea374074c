from random import *

def get_yes_or_no(prompt):
    """yes or no"""
    a=input(prompt)
    while a not in ["y","n"]:
        print("Please enter only y or n")
        a=input(prompt)
    return a

def get_value_between(msg, low, hi):
    """value between"""
    print(msg)
    a=int(input(f"Enter a number between {low} and {hi}: "))
    while not low<=a<=hi:
        a=int(input(f"Enter a number between {low} and {hi}: "))
    return a

def roll(score, opp, target):
    """roll dice"""
    print("Your score",score,"Other score",opp,"Target",target)
    if get_yes_or_no("Roll?")=="y":
        a=randint(1,6)
        print("You rolled",a)
        return a
    else:
        return 0

def play_game(target):
    """play game"""
    a=b=0
    while a<=target and b<=target:
        a+=roll(a,b,target)
        print("Player 1 score",a)
        if a<=target:
            b+=roll(b,a,target)
            print("Player 2 score",b)
        if a==target and b==target:
            print("Draw")
            return
    print("Player",2 if a>target else 1,"wins")

def main():
    t=get_value_between("What target?",7,21)
    play_game(t)
    while get_yes_or_no("Play again?")=="y":
        play_game(t)
main()
