"""Lab 4: a dice game for two players. Corwin Placeholder."""

from random import randrange


def get_yes_or_no(prompt):
    """
    prompt: (str) question to ask
    returns: (str) "y" or "n"
    """
    choice = input(prompt)
    while choice not in ["y", "n"]:
        print("Please enter only y or n")
        choice = input(prompt)
    return choice


def get_value_between(msg, low, hi):
    """
    Shows msg and asks for a number between low and hi.
    returns: (int) the number
    """
    print(msg)
    question = f"Enter a number between {low} and {hi}: "
    number = int(input(question))
    while not low <= number <= hi:
        print("That number is out of range.")
        number = int(input(question))
    return number


def roll(score, opp, target):
    """
    Shows the scores and target and offers a roll.
    returns: (int) the roll, or 0
    """
    print(f"Your score is {score}; your opponent's score is {opp};", end=" ")
    print(f"the target is {target}")
    result = 0
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        result = randrange(1, 7)
        print(f"You rolled {result}")
    return result


def play_game(target):
    """
    Plays one game to the target.
    returns: none
    """
    scores = {1: 0, 2: 0}
    player, other = 1, 2
    while True:
        print(f"Player {player}:")
        scores[player] += roll(scores[player], scores[other], target)
        print(f"Your score is now {scores[player]}")
        if scores[player] > target:
            print(f"Player {player} went over. Player {other} won the game.")
            return
        if scores[1] == scores[2] == target:
            print("It's a draw.")
            return
        player, other = other, player


def main():
    playing = True
    while playing:
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        playing = get_yes_or_no("Play again (y/n)? ") == "y"


main()
