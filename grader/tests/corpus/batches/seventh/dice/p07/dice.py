"""
A two player game of rolling toward a target score.
Yusuf Brandlewick, CS21
"""
from random import randint

def get_yes_or_no(prompt):
    """ param prompt: what to ask. return: y or n """
    while True:
        response = input(prompt)
        if response == 'y' or response == 'n':
            return response
        print('Please enter only y or n')

def get_value_between(msg, low, hi):
    """ params: a message and two bounds. return: a number within them """
    print(msg)
    choice = low - 1
    while not low <= choice <= hi:
        choice = int(input('Enter a number between %i and %i: ' % (low, hi)))
    return choice

def roll(score, opp, target):
    """ params: both scores and the target. return: amount rolled """
    print('Yours: %i; theirs: %i; target: %i' % (score, opp, target))
    if get_yes_or_no('Would you like to roll (y/n)? ') == 'n':
        return 0
    amount = randint(1, 6)
    print('You rolled %i' % amount)
    return amount

def play_game(target):
    """ param target: score to aim at. Plays a full game. """
    total_1 = 0
    total_2 = 0
    while True:
        print('Player 1 goes')
        total_1 += roll(total_1, total_2, target)
        print('Player 1 total: %i' % total_1)
        if total_1 > target:
            print('Player 1 went over. Player 2 wins.')
            return
        print('Player 2 goes')
        total_2 += roll(total_2, total_1, target)
        print('Player 2 total: %i' % total_2)
        if total_2 > target:
            print('Player 2 went over. Player 1 wins.')
            return
        if total_1 == total_2:
            print('Draw.')
            return

def main():
    replay = 'y'
    while replay != 'n':
        target = get_value_between('What is the target value?', 7, 21)
        play_game(target)
        replay = get_yes_or_no('Play another (y/n)? ')

main()
