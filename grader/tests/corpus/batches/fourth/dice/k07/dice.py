'''
Author: Ignatius Fogbottom
Purpose: a game like blackjack, played with one die
'''
import random

def main():
    keep_going = 'y'
    games = 0
    while keep_going != 'n':
        goal = get_value_between('What should the target be?', 7, 21)
        play_game(goal)
        games += 1
        keep_going = get_yes_or_no('Do you want to play again (y/n)? ')
    print('Games played: {}. Goodbye!'.format(games))

def get_yes_or_no(prompt):
    '''Repeats prompt until it gets y or n. Returns that letter.'''
    valid = False
    while not valid:
        letter = input(prompt)
        valid = letter == 'y' or letter == 'n'
        if not valid:
            print('Invalid input. Please enter only "y" or "n"')
    return letter

def get_value_between(msg, low, hi):
    '''Prints msg. Returns an integer in low..hi.'''
    print(msg)
    while True:
        entry = int(input('Enter a number from {} to {}: '.format(low, hi)))
        if entry < low:
            print('Too small!')
        elif entry > hi:
            print('Too big!')
        else:
            return entry

def roll(score, opp, target):
    '''Prints score, opp and target. Returns the die, or 0 on a pass.'''
    print('You have {}, your opponent has {}, and the goal is {}.'.format(
        score, opp, target))
    if get_yes_or_no('Roll (y/n)? ') != 'y':
        return 0
    die = random.randint(1, 6)
    print('You rolled a {}, which makes {}.'.format(die, score + die))
    return die

def play_game(target):
    '''Runs one game with the given target. No return value.'''
    mine, theirs = 0, 0
    player = 1
    while True:
        print('\nPlayer {}, it is your turn.'.format(player))
        mine += roll(mine, theirs, target)
        print('Player {} total: {}'.format(player, mine))
        if mine > target:
            print('Player {} exceeded the target and loses!'.format(player))
            return
        if player == 2 and mine == target and theirs == target:
            print('The game ends in a draw.')
            return
        # swap sides
        mine, theirs = theirs, mine
        player = 3 - player

main()
