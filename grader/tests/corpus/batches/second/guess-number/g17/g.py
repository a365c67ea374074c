# Ivo Nobodee
import random
def display_title():
    print('Guessing game 1..10')
def play_game():
    while True:
        n = random.randint(1, 10)
        g = int(input('number? '))
        if g < n: print('Too low')
        elif g > n: print('Too high')
        else:
            print('You guessed it')
            return
def main():
    display_title()
    v = 'yes'
    while v == 'yes':
        play_game()
        v = input('one more game (yes/no)? ')
main()
