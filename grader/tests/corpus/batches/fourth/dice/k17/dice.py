# DICE DUEL. TWO PLAYERS, ONE DIE, DO NOT PASS THE TARGET.
# Rex Floppydisk
import random

def get_yes_or_no(prompt):
    # SHOWS prompt, RETURNS y OR n
    print(prompt, end="")
    key = input()
    while len(key) != 1 or key not in "yn":
        print("PLEASE ENTER ONLY y OR n")
        print(prompt, end="")
        key = input()
    return key

def get_value_between(msg, low, hi):
    # SHOWS msg, RETURNS AN INT FROM low TO hi
    print(msg)
    while True:
        value = int(input(f"NUMBER FROM {low} TO {hi}? "))
        if max(low, min(value, hi)) == value:
            return value
        print("?REDO FROM START")

def roll(score, opp, target):
    # SHOWS THE THREE NUMBERS, RETURNS THE ROLL OR 0
    print(f"SCORE={score}  OPPONENT={opp}  TARGET={target}")
    if get_yes_or_no("ROLL (y/n)? ") == "n":
        return 0
    spots = int(random.random() * 6) + 1
    print("ROLLED:", spots)
    return spots

def play_game(target):
    # ONE DUEL UP TO target, RETURNS NOTHING
    left = right = 0
    while True:
        print("[PLAYER 1]")
        left += roll(left, right, target)
        print("NEW SCORE:", left)
        if left > target:
            print("OVERFLOW. WINNER: PLAYER 2")
            break
        print("[PLAYER 2]")
        right += roll(right, left, target)
        print("NEW SCORE:", right)
        if right > target:
            print("OVERFLOW. WINNER: PLAYER 1")
            break
        if left + right == 2 * target:  # NOBODY IS OVER, SO BOTH ARE ON IT
            print("DRAW GAME")
            break

def main():
    print("**** DICE DUEL ****")
    coin = "y"
    while coin == "y":
        play_game(get_value_between("SET TARGET", 7, 21))
        coin = get_yes_or_no("PLAY AGAIN (y/n)? ")

main()
