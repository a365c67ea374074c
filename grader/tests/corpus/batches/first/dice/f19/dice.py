# Student: Alby Storybook
# What it does: dice game, first one over the target loses
import random

def get_yes_or_no(prompt):
    """gets y or n for the prompt and returns it"""
    while True:
        letter = input(prompt + " ")
        if letter == "y":
            return "y"
        if letter == "n":
            return "n"
        print("Please enter only y or n")

def get_value_between(msg, low, hi):
    """prints msg, gets a number from low to hi and returns it"""
    print(msg)
    allowed = list(range(low, hi + 1))
    while True:
        number = int(input(f"Type a number ({low} - {hi}) "))
        if number in allowed:
            break
    return number

def show_scores(score, opp, target):
    print("Me =", score, " Them =", opp, " Target =", target)

def roll(score, opp, target):
    """shows the scores and returns a roll, or 0 for no"""
    show_scores(score, opp, target)
    if get_yes_or_no("Roll the dice?") == "y":
        print("You rolled", random.randint(1, 6))
        return random.randint(1, 6)
    else:
        return 0

def play_game(target):
    """does the turns until the game with this target ends"""
    s1 = 0
    s2 = 0
    while True:
        print("Player #1")
        s1 += roll(s1, s2, target)
        print("Now at", s1)
        if s1 > target:
            print("Player #2 Wins")
            break
        print("Player #2")
        s2 += roll(s2, s1, target)
        print("Now at", s2)
        if s2 > target:
            print("Player #1 Wins")
            break
        elif s1 == s2 and s2 == target:
            print("Tie Game")
            break

def main():
    go = "y"
    while go == "y":
        target = get_value_between("Target time!", 7, 21)
        play_game(target)
        go = get_yes_or_no("Go again?")

main()
