'''
Bo Nonesuch
game with a dice, who ever goes over looses
'''
from random import *

def get_yes_or_no(prompt):
    '''makes them say y or n and returns it'''
    tries = 0
    ans = 'x'
    while not (ans == 'y' or ans == 'n'):
        if tries > 0:
            print('Plese enter only y or n')
        print(prompt)
        ans = input()
        tries += 1
    return ans

def get_value_between(msg, low, hi):
    '''makes them say a number from low to hi and returns it'''
    print(msg)
    good = 0
    while good != 2:
        good = 0
        print('number betwen', low, 'and', hi)
        n = int(input())
        if n >= low:
            good += 1
        if n <= hi:
            good += 1
    return n

def roll(score, opp, target):
    '''rolls if they want, returns it or 0'''
    print('you got', score, 'other guy got', opp, 'dont pass', target)
    sides = [1, 2, 3, 4, 5, 6]
    ans = get_yes_or_no('wanna roll')
    if ans == 'y':
        shuffle(sides)
        print('dice says', sides[0])
        return sides[0]
    if ans == 'n':
        return 0

def play_game(target):
    '''does one hole game'''
    one = 0
    two = 0
    turn = 0
    while one <= target and two <= target:
        turn += 1
        if turn % 2 == 1:
            print('first players go')
            one += roll(one, two, target)
            print('total', one)
        else:
            print('second players go')
            two += roll(two, one, target)
            print('total', two)
            if one == target:
                if two == target:
                    break
    if one > target:
        print('second player is the winer')
    elif two > target:
        print('first player is the winer')
    else:
        print('you tyed')

def main():
    for game in range(1000):
        t = get_value_between('what do you want to go up to', 7, 21)
        play_game(t)
        if get_yes_or_no('play agen') == 'n':
            return

main()
