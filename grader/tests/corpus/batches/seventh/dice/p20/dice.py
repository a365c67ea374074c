# Corwin Belladare
# roll a die against a friend and try to not pass the target number

import random

def get_yes_or_no(prompt):
   #keeps asking till y or n
   c = input(prompt)
   while (c != 'y') & (c != 'n'):
      print('Please enter only y or n')
      c = input(prompt)
   return c

def get_value_between(msg, low, hi):
   #keeps asking till its in the range
   print(msg)
   ok = 0
   while ok == 0:
      num = int(input('Enter number ' + str(low) + '-' + str(hi) + ' '))
      if num >= low:
         if num <= hi:
            ok = 1
   return num

def roll(score, opp, target):
   #gives back the dice number
   print('Your score is', score, ', opponent is', opp, ', target is', target)
   c = get_yes_or_no('Do you roll? ')
   if c == 'n':
      return 0
   if c == 'y':
      num = random.randint(1,6)
      print('You rolled a', num)
      return num

def play_game(target):
   #both players go and then it checks
   one = 0
   two = 0
   while one <= target and two <= target:
      print('Player 1 turn')
      one = one + roll(one, two, target)
      print('Player 1 score is', one)
      print('Player 2 turn')
      two = two + roll(two, one, target)
      print('Player 2 score is', two)
      if one > target:
         print('Player 2 wins')
      elif two > target:
         print('Player 1 wins')
      elif one == target and two == target:
         print('Draw')
         return

def main():
   c = 'y'
   while c == 'y':
      num = get_value_between('What is the target', 7, 21)
      play_game(num)
      c = get_yes_or_no('Do you play again? ')

main()
