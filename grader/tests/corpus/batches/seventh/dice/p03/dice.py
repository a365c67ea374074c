#dice game lab 4, two people roll and whoever goes over loses
from random import *
def get_yes_or_no(prompt):
  #gets y or n
  a=input(prompt)
  if a!="y" and a!="n":
    print("Please enter only y or n")
    a=input(prompt)
  return a
def get_value_between(msg,low,hi):
  #gets the number
  print(msg)
  n=int(input("number between "+str(low)+" and "+str(hi)+": "))
  while n<low or n>hi:
    print("no")
    n=int(input("number between "+str(low)+" and "+str(hi)+": "))
  return n
def roll(score,opp,target):
  #rolls
  print("your score",score,"other score",opp,"target",target)
  a=get_yes_or_no("roll? ")
  r=0
  if a=="y":
    r=randint(1,6)
    print("you got",r)
  return r
def play_game(target):
  #the game
  x=0
  y=0
  while 1:
    print("player 1")
    x=x+roll(x,y,target)
    print("score",x)
    if x>target:
      print("player 2 won")
      break
    print("player 2")
    y=y+roll(y,x,target)
    print("score",y)
    if y>target:
      print("player 1 won")
      break
    if x==y==target:
      print("draw")
      break
def main():
  a="y"
  while a=="y":
    t=get_value_between("target?",7,21)
    play_game(t)
    a=get_yes_or_no("again? ")
main()
