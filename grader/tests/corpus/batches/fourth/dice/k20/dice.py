# Sid Kerfuffle
# Lab 4: dice game, closest to the target without going over
import random

def get_yes_or_no(prompt):
    """get a y or an n"""
    ans = input(prompt)
    while ans not in ('y', 'n'):
        print("Please enter only y or n")
        ans = input(prompt)
    return ans

def get_value_between(msg, low, hi):
    """get a value from low to hi"""
    print(msg)
    val = int(input(f"Enter a number between {low} and {hi}: "))
    while val not in range(low, hi + 1):
        val = int(input(f"Enter a number between {low} and {hi}: "))
    return val

def roll(score, opp, target):
    """roll the die or pass"""
    print("Your score is", score, "your opponent's score is", opp)
    print("The target is", target)
    if get_yes_or_no("Would you like to roll (y/n)? ") == 'n':
        return 0
    else:
        num = random.randint(1, 6)
        print("You rolled", num)
        return num

def play_game(target):
    """the main game loop"""
    p1, p2 = 0, 0
    while True:
        print("Player 1 turn")
        p1 += roll(p1, p2, target)
        print("Player 1 score", p1)
        if p1 > target:
            print("Player 2 Wins")
            return
        print("Player 2 turn")
        p2 += roll(p2, p1, target)
        print("Player 2 score", p2)
        if p2 > target:
            print("Player 1 Wins")
            return
        if p1 and p2 == target:
            print("Draw")
            return

def main():
    choice = get_yes_or_no("Would you like to roll (y/n)? ")
    print("You chose:", choice)
    again = 'y'
    while again == 'y':
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        again = get_yes_or_no("Play again (y/n)? ")

main()
