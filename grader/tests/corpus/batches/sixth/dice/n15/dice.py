#game where 2 players roll dice, go past target and u lose
#milo fakerson
from random import *

#ask y/n, gives it back
def get_yes_or_no(prompt):
    tries = [input(prompt)]
    while tries[-1] != 'y' and tries[-1] != 'n':
        print('PLEASE ENTER ONLY Y OR N')
        tries.append(input(prompt))
    return tries[-1]

#ask number, gives it back
def get_value_between(msg, low, hi):
    print(msg)
    print('has to be', low, 'thru', hi)
    n = int(input('>'))
    while max(low, min(n, hi)) != n:
        n = int(input('no, again>'))
    return n

#roll, gives back 0 if no
def roll(score, opp, target):
    print(score, 'vs', opp, 'target', target)
    while get_yes_or_no('roll?(y/n)') == 'y':
        n = randint(1, 6)
        print('rolld', n)
        return n
    return 0

#whole game
def play_game(target):
    A = []
    B = []
    while True:
        print('Player1:')
        A.append(roll(sum(A), sum(B), target))
        print('ur at', sum(A))
        if sum(A) > target:
            print('Player1 u lose')
            return
        else:
            print('Player2:')
            B.append(roll(sum(B), sum(A), target))
            print('ur at', sum(B))
            if sum(B) > target:
                print('Player2 u lose')
                return
            else:
                if sum(A) + sum(B) == target * 2:
                    print('its a drawww')
                    return
                else:
                    pass

def main():
    first = True
    while first or get_yes_or_no('go agian?(y/n)') == 'y':
        first = False
        t = get_value_between('target??', 7, 21)
        play_game(t)
main()
