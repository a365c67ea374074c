"""
Odo Madeupson
A game in which two players roll a die and try not to exceed a target.
"""
from random import randint

def get_yes_or_no(prompt):
    """
    prompt: (str) question to ask
    returns: (str) y or n
    """
    text = input(prompt)
    while not (text == "y" or text == "n"):
        text = input("Please enter only y or n\n" + prompt)
    return text

def get_value_between(msg, low, hi):
    """
    Shows msg and asks for a value from low to hi
    returns: (int) the value
    """
    print(msg)
    ask = "Enter a number between " + str(low) + " and " + str(hi) + ": "
    value = int(input(ask))
    while value > hi or value < low:
        value = int(input(ask))
    return value

def roll(score, opp, target):
    """
    Shows score, opp and target and asks to roll
    returns: (int) the roll or 0
    """
    print("Your score is " + str(score) + "; your opponent's score is " +
          str(opp) + "; the target is " + str(target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        die = randint(1, 6)
        print("You rolled " + str(die))
        return die
    return 0

def play_game(target):
    """
    Plays until someone passes target or there is a draw
    """
    player1 = 0
    player2 = 0
    finished = False
    while not finished:
        print("Player 1:")
        player1 += roll(player1, player2, target)
        print("Player 1 now has " + str(player1))
        if player1 > target:
            print("Player 2 is the winner!")
            return
        print("Player 2:")
        player2 += roll(player1, player2, target)
        print("Player 2 now has " + str(player2))
        if player2 > target:
            print("Player 1 is the winner!")
            finished = True
        elif player1 == target and player2 == target:
            print("Draw!")
            finished = True

def main():
    repeat = "y"
    while repeat == "y":
        goal = get_value_between("What is the target value?", 7, 21)
        play_game(goal)
        repeat = get_yes_or_no("Play again (y/n)? ")

main()
