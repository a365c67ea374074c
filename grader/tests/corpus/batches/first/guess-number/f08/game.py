import random
def display_title():
  print('guess the number')
def play_game():
  x=random.randint(1,10)
  y=0
  while y!=x:
    y=int(input('guess: '))
    if y<x: print('Too low')
    elif y>x: print('Too high')
    else: print('You guessed it')
def main():
  display_title
  z='yes'
  while z=='yes':
    play_game()
    z=input('again? yes/no ')
main()
