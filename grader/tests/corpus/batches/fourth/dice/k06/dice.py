import random

def get_yes_or_no(prompt):
    x = input(prompt)
    while x != 'y' and x != 'n':
        print('Please enter only y or n')
        x = input(prompt)
    return x

def get_value_between(msg, low, hi):
    print(msg)
    x = int(input('Enter a number between %s and %s: ' % (low, hi)))
    while x > hi or x < low:
        x = int(input('Enter a number between %s and %s: ' % (low, hi)))
    return x

def roll(score, opp, target):
    print('Your score is', score, 'opponent score is', opp, 'target is', target)
    x = get_yes_or_no('Would you like to roll (y/n)? ')
    if x == 'y':
        d = random.randint(1, 6)
        print('You rolled', d)
    else:
        d = 0
    return d

def play_game(target):
    p1 = 0
    p2 = 0

def main():
    r = roll(5, 6, 10)
    print()
    print('Function returned', r)

main()
