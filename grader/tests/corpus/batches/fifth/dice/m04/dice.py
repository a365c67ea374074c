"""Lab 4: two people take turns rolling a die towards a target.

Sam Specimen
"""
import random


def get_yes_or_no(prompt):
    """
    Ask a yes or no question.
    prompt: (str) the question
    returns: (str) "y" or "n"
    """
    while True:
        choice = input(prompt)
        if choice in ["y", "n"]:
            return choice
        print("Please enter only y or n")


def get_value_between(msg, low, hi):
    """
    Show msg and ask for a number from low to hi.
    returns: (int) the number
    """
    print(msg)
    question = "Enter a number between {} and {}: ".format(low, hi)
    number = int(input(question))
    while not low <= number <= hi:
        print("{} is out of range.".format(number))
        number = int(input(question))
    return number


def roll(score, opp, target):
    """
    Show score, opp and target and offer a roll.
    returns: (int) the roll, or 0
    """
    print("Your score:", score)
    print("Opponent's score:", opp)
    print("Target:", target)
    die = 0
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        die = random.randint(1, 6)
        print("You rolled a {}.".format(die))
    return die


def play_game(target):
    """
    Play until someone passes target or both reach it.
    """
    scores = {1: 0, 2: 0}
    player = 1
    while True:
        other = 3 - player
        print("Player", player)
        scores[player] += roll(scores[player], scores[other], target)
        print("New score:", scores[player])
        if scores[player] > target:
            print("Winner:", other)
            return
        if player == 2 and scores[1] == scores[2] == target:
            print("Winner: none (draw)")
            return
        player = other


def main():
    playing = True
    while playing:
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        playing = get_yes_or_no("Play again (y/n)? ") == "y"


if __name__ == "__main__":
    main()
