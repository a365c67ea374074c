# Dice game where two players try to reach a target value.
# Imogen Mockford
from random import randint

def get_yes_or_no(prompt):
    """ Returns y or n after asking the user the prompt. """
    while True:
        letter = input(prompt)
        if letter == 'y' or letter == 'n':
            return letter
        else:
            print('Please enter only y or n')

def get_value_between(msg, low, hi):
    """ Prints msg and returns a value between low and hi. """
    print(msg)
    text = 'Enter a number between ' + str(low) + ' and ' + str(hi) + ': '
    selected = int(input(text))
    while selected > hi or selected < low:
        selected = int(input(text))
    return selected

def roll(score, opp, target):
    """ Prints the scores and returns the rolled value or 0. """
    print(f"Your score is {score}; your opponent's score is {opp}; the target is {target}")
    wants_roll = get_yes_or_no('Would you like to roll (y/n)? ')
    if wants_roll == 'y':
        rolled = randint(1, 6)
        print('You rolled', rolled)
        return rolled
    else:
        return 0

def play_game(target):
    """ Plays the game with the target until it is over. """
    total_one, total_two = 0, 0
    while True:
        print('Player 1')
        total_one = total_one + roll(total_one, total_two, target)
        print('Player 1 score:', total_one)
        if total_one > target:
            print('Winner: Player 2')
            break
        print('Player 2')
        total_two = total_two + roll(total_two, total_one, target)
        print('Player 2 score:', total_two)
        if total_two > target:
            print('Winner: Player 1')
            break
        elif total_one == target and total_two == target:
            print('Draw!')
            break

def main():
    target = get_value_between('What is the target value?', 7, 21)
    play_game(target)
    while get_yes_or_no('Would you like to play again (y/n)? ') == 'y':
        play_game(target)

main()
