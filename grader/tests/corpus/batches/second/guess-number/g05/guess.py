# This is a Guess the Number game.
import random

def display_title():
    print('--- Guess the Number ---')

def play_game():
    guessesTaken = 0
    number = random.randint(1, 10)
    print('Well, I am thinking of a number between 1 and 10.')
    while guessesTaken < 6:
        print('Take a guess.') # four spaces in front of print
        guess = int(input())
        guessesTaken = guessesTaken + 1
        if guess < number:
            print('Your guess is too low.')
        if guess > number:
            print('Your guess is too high.')
        if guess == number:
            print('Good job! You guessed it in ' + str(guessesTaken) + ' guesses!')
            return
    print('Nope. The number I was thinking of was ' + str(number))

def main():
    display_title()
    again = 'yes'
    while again == 'yes':
        play_game()
        print('Do you want to play again? (yes or no)')
        again = input()

main()
