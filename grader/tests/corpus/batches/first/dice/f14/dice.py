# Dottie Nonesuch
# lab 4, roll dice and dont go over the target
from random import *

def get_yes_or_no(prompt):
    "asks prompt, returns y or n"
    ans=input(prompt)
    while ans!="y" and ans!="n":
        print("please enter only y or n")
        ans=input(prompt)
    return ans

def get_value_between(msg,low,hi):
    "shows msg, returns a number low to hi"
    print(msg)
    num=int(input("pick "+str(low)+" thru "+str(hi)+" "))
    while num<low or num>hi:
        num=int(input("pick "+str(low)+" thru "+str(hi)+" "))
    return num

def roll(score,opp,target):
    "shows scores, returns the roll or 0"
    print("yours is",score,"theirs is",opp,"target is",target)
    ans=get_yes_or_no("roll y/n ")
    if ans=="y":
        num=choice(range(1,7))
        print("you rolled",num)
    if ans=="n":
        num=0
    return num

def play_game(target):
    "plays the game to the target"
    p1=0
    p2=0
    while True:
        print("player 1 go")
        p1=p1+roll(p1,p2,target)
        print("player 1 is at",p1)
        if p1>=target:
            print("player 2 wins")
            return
        print("player 2 go")
        p2=p2+roll(p2,p1,target)
        print("player 2 is at",p2)
        if p2>=target:
            print("player 1 wins")
            return
        if p1==target and p2==target:
            print("its a draw")
            return

def main():
    ans="y"
    while ans=="y":
        play_game(get_value_between("whats the target",7,21))
        ans=get_yes_or_no("play again y/n ")
main()
