"""
Two player dice game: get close to the target without going over.
Tilly Thimblewick
"""
import random

def get_yes_or_no(prompt):
    """
    Asks until the user types y or n.
    prompt: (str) the question
    returns: (str) "y" or "n"
    """
    answer = input(prompt)
    while answer != "y" and answer != "n":
        print("Please enter only y or n")
        answer = input(prompt)
    return answer

def get_value_between(msg, low, hi):
    """
    Shows msg and gets a number from low to hi.
    returns: (int) the user's selected value
    """
    print(msg)
    value = int(input("Enter a number between %d and %d: " % (low, hi)))
    while value < low or value > hi:
        value = int(input("Enter a number between %d and %d: " % (low, hi)))
    return value

def roll(score, opp, target):
    """
    Shows the scores and target, and offers a roll.
    returns: (int) the rolled value, or 0
    """
    print("Your score is %d; your opponent's score is %d; the target is %d"
          % (score, opp, target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        die = random.randrange(1, 7)
        print("You rolled", die)
        return die
    return 0

def play_game(target):
    """
    Play the game until someone wins
    target: (int) the target value
    """
    score1 = 0
    score2 = 0
    while True:
        print("\nPlayer 1's turn")
        score1 += roll(score1, score2, target)
        print("Player 1's score is now", score1)
        if score1 > target:
            print("Player 2 wins!")
            return
        print("\nPlayer 2's turn")
        score2 += roll(score2, score1, target)
        print("Player 2's score is now", score2)
        if score2 > target:
            print("Player 1 wins!")
            return
        if score1 == target and score2 == target:
            print("It's a draw!")
            return

def main():
    # choice = get_yes_or_no("Would you like to roll (y/n)? ")
    # print("You chose:", choice)
    # print("Function returned", roll(5, 6, 10))
    again = "y"
    while again == "y":
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        again = get_yes_or_no("Would you like to play again (y/n)? ")

main()
