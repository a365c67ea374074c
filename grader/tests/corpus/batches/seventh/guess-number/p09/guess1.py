import random

def display_title():
    print('Guess My Number 1-10')

def play_game():
    n = random.randint(1, 10)
    guess = int(input('guess? '))
    while guess != n:
        if guess > n:
            print('Too high')
            guess = int(input('guess lower? '))
        elif guess < n:
            print('Too low')
            guess = int(input('guess higher? '))
    print('You guessed it')

def main():
    display_title()
    play = 'yes'
    while play == 'yes' or 'y':
        play_game()
        play = input('play again (yes/no) ')
    print('thanks for playing')

main()
