# Ivo Nobodee, dice game up to a target
import random
def get_yes_or_no(prompt):
    # y or n only
    while True:
        r = input(prompt)
        if r in ('y', 'n'):
            return r
        print('Please enter only y or n')
def get_value_between(msg, low, hi):
    # number low..hi
    print(msg)
    while True:
        r = int(input(str(low) + '..' + str(hi) + '? '))
        if low <= r <= hi:
            return r
def roll(score, opp, target):
    # die or 0
    print('Your score', score, '/ opponent', opp, '/ target', target)
    r = random.randint(1, 6) if get_yes_or_no('roll? ') == 'y' else 0
    if r:
        print('Die:', r)
    return r
def play_game(target):
    # one game
    a, b = 0, 0
    while True:
        a += roll(a, b, target)
        print('Player 1:', a)
        if a > target:
            print('Winner is Player 2')
            return
        b += roll(a, b, target)
        print('Player 2:', b)
        if b > target:
            print('Winner is Player 1')
            return
        if a == b and b == target:
            print('Draw')
            return
def main():
    r = 'y'
    while r != 'n':
        play_game(get_value_between('Target', 7, 21))
        r = get_yes_or_no('new game? ')
main()
