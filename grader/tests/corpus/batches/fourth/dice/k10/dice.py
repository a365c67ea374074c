"""
Lab 4: a dice game for two players with a target score.
Clementine Hobnob
"""
import random

def get_yes_or_no(prompt):
    """Makes sure the user answers y or n and returns the answer."""
    answer = input(prompt)
    if answer != "y" and answer != "n":
        print("Please enter only y or n")
        answer = input(prompt)
    return answer

def get_value_between(msg, low, hi):
    """Makes sure the user picks a number from low to hi and returns it."""
    print(msg)
    pick = int(input(f"Enter a number between {low} and {hi}: "))
    if pick < low or pick > hi:
        pick = int(input(f"Enter a number between {low} and {hi}: "))
    return pick

def roll(score, opp, target):
    """Shows the scores, and returns a die roll or 0."""
    print(f"Your score is {score}; your opponent's score is {opp};",
          f"the target is {target}")
    answer = get_yes_or_no("Would you like to roll (y/n)? ")
    if answer == "y":
        number = random.randint(1, 6)
        print("You rolled", number)
        return number
    else:
        return 0

def play_game(target):
    """Play the game until someone wins."""
    p1_score = 0
    p2_score = 0
    while True:
        print("Player 1")
        p1_roll = roll(p1_score, p2_score, target)
        p1_score = p1_score + p1_roll
        print("Your score is now", p1_score)
        if p1_score > target:
            print("You went over! Player 2 wins!")
            return
        print("Player 2")
        p2_roll = roll(p2_score, p1_score, target)
        p2_score = p2_score + p2_roll
        print("Your score is now", p2_score)
        if p2_score > target:
            print("You went over! Player 1 wins!")
            return
        elif p1_score == target and p2_score == target:
            print("Tie game!")
            return

def main():
    answer = "y"
    while answer == "y":
        target = get_value_between("What is the target value?", 7, 21)
        print("You chose:", target)
        play_game(target)
        answer = get_yes_or_no("Do you want to play again (y/n)? ")

main()
