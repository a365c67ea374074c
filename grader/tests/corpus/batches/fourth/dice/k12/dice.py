# dice game - Dex Lastminute
# it gets stuck on the y/n part and I dont know why
import random

def get_yes_or_no(prompt):
    """y or n"""
    ans = input(prompt)
    while ans != "y" or ans != "n":
        print("Please enter only y or n")
        ans = input(prompt)
    return ans

def get_value_between(msg, low, hi):
    """number in range"""
    print(msg)
    num = int(input(f"Enter a number between {low} and {hi}: "))
    while num < low or num > hi:
        num = int(input(f"Enter a number between {low} and {hi}: "))
    return num

def roll(score, opp, target):
    """rolls"""
    print(f"Your score is {score}; opponent is {opp}; target is {target}")
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        num = random.randint(1, 6)
        print("You rolled", num)
    else:
        return 0

def play_game(target):
    """game"""
    a = 0
    b = 0
    while a < target and b < target:
        a += roll(a, b, target)
        b += roll(b, a, target)
    print("game over")

def main():
    t = get_value_between("What is the target value?", 7, 21)
    play_game(t)

main()
