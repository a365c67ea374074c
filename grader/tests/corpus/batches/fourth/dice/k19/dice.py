"""
Programmer: Henrietta Puddleduck
What it does: two players roll a die to get as near as they can to a target.
"""
import random

def get_yes_or_no(prompt):
    """
    Asks a yes or no question.
    prompt: (str) the question
    returns: (str) y or n
    """
    users_answer = input(prompt)
    while users_answer != "y" and users_answer != "n":
        print("Please enter only y or n")
        users_answer = input(prompt)
    return users_answer

def get_value_between(msg, low, hi):
    """
    Asks for a number.
    msg: (str) message, low: (int) smallest, hi: (int) largest
    returns: (int) the number
    """
    print(msg)
    while True:
        users_number = int(input(f"Enter a number between {low} and {hi}: "))
        if users_number >= low and users_number <= hi:
            return users_number
        else:
            print("I'm sorry, that number is not allowed.")

def roll(score, opp, target):
    """
    Takes a turn.
    score, opp, target: (int) the two scores and the target
    returns: (int) the rolled value, or 0
    """
    print("Your score is " + str(score) + "; your opponent's score is " +
          str(opp) + "; the target is " + str(target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        print("You rolled", random.randint(1, 6))
        return random.randint(1, 6)
    else:
        return 0

def play_game(target):
    """
    Plays until someone wins.
    target: (int) the target value
    """
    first_score = 0
    second_score = 0
    while True:
        print("Player 1, it is your turn.")
        first_score += roll(first_score, second_score, target)
        print("Player 1, your score is", first_score)
        if first_score > target:
            print("Player 1 exceeded the target, so Player 2 wins.")
            return
        print("Player 2, it is your turn.")
        second_score += roll(second_score, first_score, target)
        print("Player 2, your score is", second_score)
        if second_score > target:
            print("Player 2 exceeded the target, so Player 1 wins.")
            return
        if first_score == target and second_score == target:
            print("Both scores match the target, so the game is a draw.")
            return

def main():
    wants_to_play = "y"
    while wants_to_play == "y":
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        wants_to_play = get_yes_or_no("Would you like to play again (y/n)? ")
    print("Thank you for playing.")

main()
