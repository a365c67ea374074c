# Name: Tobias Madeupson
# Description: Two players roll a die and try to reach a target.
import random

def get_yes_or_no(prompt):
    """Returns y or n after asking the prompt."""
    valid = False
    while valid == False:
        answer = input(prompt)
        if answer == "y":
            valid = True
        elif answer == "n":
            valid = True
        else:
            print("Please enter only y or n.")
    return answer

def get_value_between(msg, low, hi):
    """Returns a number from low to hi after showing msg."""
    print(msg)
    question = "Enter a number between " + str(low) + " and " + str(hi) + ": "
    value = int(input(question))
    while not low <= value <= hi:
        value = int(input(question))
    return value

def roll(score, opp, target):
    """Shows the scores and returns the roll or 0."""
    print("Your score is " + str(score) + "; your opponent's score is " + str(opp) + "; the target is " + str(target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        value = random.randint(1, 6)
        print("You rolled " + str(value))
        return value
    else:
        return 0

def play_game(target):
    """Plays until there is a winner or a draw."""
    score1 = 0
    score2 = 0
    over = False
    while not over:
        print("PLAYER 1")
        score1 += roll(score1, score2, target)
        print("Player 1 score:", score1)
        if score1 > target:
            print("Player 1 went over. The winner is Player 2.")
            over = True
        else:
            print("PLAYER 2")
            score2 += roll(score2, score1, target)
            print("Player 2 score:", score2)
            if score2 > target:
                print("Player 2 went over. The winner is Player 1.")
                over = True
            elif score1 == score2:
                print("The game is a draw.")
                over = True

def main():
    choice = "y"
    while choice != "n":
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        choice = get_yes_or_no("Do you want to play again (y/n)? ")

main()
