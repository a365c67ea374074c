'''Kip Imaginary. blackjack but with dice'''
import random as r

def get_yes_or_no(prompt):
  while 1:
    a=input(prompt)
    if a in ['y','n']: return a
    print('Please enter only y or n')

def get_value_between(msg,low,hi):
  print(msg)
  while 1:
    a=int(input('between %s and %s: '%(low,hi)))
    if low<=a<=hi: return a

def roll(score,opp,target):
  print('score',score,'opp',opp,'target',target)
  if get_yes_or_no('roll? ')=='n': return 0
  a=r.randrange(1,6)
  print('rolled',a)
  return a

def play_game(target):
  x=y=0
  while 1:
    x+=roll(x,y,target); print('P1:',x)
    if x>target: print('P2 won'); break
    y+=roll(y,x,target); print('P2:',y)
    if y>target: print('P1 won'); break
    if x==y==target: print('draw'); break

def main():
  while 1:
    play_game(get_value_between('target',7,21))
    if get_yes_or_no('again? ')=='n': break
main()
