'''
Author: Ignatius Fogbottom
Purpose: Guess the Number
'''
import random

def main():
    '''Calls the other functions.'''
    display_title()
    status = 'yes'
    while status == 'yes':
        play_game()
        status = ''
        while status not in ('yes', 'no'):
            print('Type yes to play again or no to quit.')
            status = input().strip().lower()

def display_title():
    '''Title and specifications.'''
    print('''Program: Guess the Number
Specifications:
  1. The computer chooses a number between 1 and 10.
  2. You are told if your guess is too high or too low.
  3. You may play again when you finish.
''')

def get_number():
    '''Returns the number to guess.'''
    return random.randint(1, 10)

def play_game():
    '''One game.'''
    number = get_number()
    solved = False
    while not solved:
        print('What is your guess?')
        difference = int(input()) - number
        if difference == 0:
            print('You guessed it.')
            solved = True
        elif difference < 0:
            print('Your guess is too low.')
        else:
            print('Your guess is too high.')

main()
