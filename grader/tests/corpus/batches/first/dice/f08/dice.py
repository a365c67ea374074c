import random
def get_yes_or_no(prompt):
  x = input(prompt)
  while x not in 'yn':
    print('Please enter only y or n')
    x = input(prompt)
  return x
def get_value_between(msg,low,hi):
  print(msg)
  while 1:
    print('between',low,'and',hi)
    x = int(input())
    if x>=low and x<=hi: return x
def roll(score,opp,target):
  print('score',score,'opp',opp,'target',target)
  if get_yes_or_no('roll? ')=='y':
    x = random.randint(1,6)
    print('rolled',x)
    return x
  return 0
def play_game(target):
  a=b=0
  while 1:
    a+=roll(a,b,target)
    print('player 1:',a)
    if a>target:
      print('player 2 wins')
      break
    b+=roll(b,a,target)
    print('player 2:',b)
    if b>target:
      print('player 1 wins')
      break
    if a==target and b==target:
      print('draw')
      break
def main():
  x='y'
  while x=='y':
    play_game(get_value_between('target',7,21))
    x=get_yes_or_no('play again? ')
main()
