'''Dice game where two named players race to a target. Marzipan Oddsocks'''
import random

names = ["Player 1", "Player 2"]

def get_yes_or_no(prompt):
    '''prompt is the question, returns y or n'''
    answer = input(prompt)
    while answer not in ('y', 'n'):
        answer = input("Please entr only y or n. " + prompt)
    return answer

def get_value_between(msg, low, hi):
    '''msg is shown, returns a number between low and hi'''
    print(msg)
    number = int(input(f"Anything from {low} up to {hi}: "))
    while number > hi or number < low:
        number = int(input(f"{number} won't work, stay in {low} to {hi}: "))
    return number

def roll(score, opp, target):
    '''shows the three numbers, returns what was rolled or 0'''
    question = f"Score {score}, opponent {opp}, target {target}. Roll? "
    if get_yes_or_no(question) == 'n':
        return 0
    die = int(random.random() * 6) + 1
    print(f"It's a {die}!")
    return die

def play_game(target):
    '''plays to target, returns nothing'''
    totals = [0, 0]
    turns = 0
    while max(totals) <= target:
        who = turns % 2
        if who == 0 and min(totals) == target:
            print("Nobody wins, it's a tie")
            return
        print(names[who], "is up")
        totals[who] += roll(totals[who], totals[who - 1], target)
        print(names[who], "now has", totals[who])
        turns += 1
    print(names[turns % 2], "wins")

def main():
    for i in range(2):
        names[i] += " (" + input(f"Name for player {i + 1}: ") + ")"
    more = 'y'
    while more == 'y':
        play_game(get_value_between("What should the target be?", 7, 21))
        more = get_yes_or_no("One more game? ")

main()
