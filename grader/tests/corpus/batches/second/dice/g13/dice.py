# Shonda Specimen
# Description: Two players roll a die and try to reach a target
import random

def get_yes_or_no(prompt):
    """Keeps asking prompt, returns y or n"""
    valid = False
    while valid == False:
        answer = input(prompt)
        valid = answer == "y" or answer == "n"
        if valid == False:
            print("Please enter only y or n")
    return answer

def get_value_between(msg, low, hi):
    """Shows msg, returns a number between low and hi"""
    print(msg)
    while True:
        choice = int(input(f"Enter a number between {low} and {hi}: "))
        if choice > low and choice < hi:
            return choice
        print("Thats not between them")

def roll(score, opp, target):
    """Shows the scores, returns the roll or 0"""
    print(f"You have {score}, they have {opp}, and you need {target}")
    if get_yes_or_no("Do you wanna roll? ") == "n":
        return 0
    die = random.randint(1, 6)
    print(f"You got a {die}.")
    return die

def play_game(target):
    """Plays one game to target"""
    first = second = 0
    while True:
        first += roll(first, second, target)
        print("Player 1 is at", first)
        if first > target:
            print("Sorry Player 1. Congrats Player 2, you won!")
            return
        second += roll(second, first, target)
        print("Player 2 is at", second)
        if second > target:
            print("Sorry Player 2. Congrats Player 1, you won!")
            return
        if first == target and second == target:
            print("You tied!")
            return

def main():
    again = "y"
    while again == "y":
        target = get_value_between("Pick a target", 7, 21)
        play_game(target)
        again = get_yes_or_no("Do you wanna play again? ")

main()
