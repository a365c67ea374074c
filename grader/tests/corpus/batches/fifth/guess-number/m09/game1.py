# Bo Nonesuch, guessing game
from random import *

def display_title():
    # title
    print('Welcom to Guess The Number')

def play_game():
    # game
    x = randint(1, 10)
    while 1:
        y = int(input('whats the number (1-10) '))
        if y - x == 0:
            print('You guessed it')
            break
        if y - x > 0:
            print('Too high')
            continue
        print('Too low')

def main():
    display_title()
    answer = 'yes'
    while answer == 'yes':
        play_game()
        anwser = input('do you want to play agen (yes/no) ')
    print('thanks')

main()
