"""
Two players take turns rolling a die and try not to pass a target.
Noor Castellane
"""
from random import randrange


def get_yes_or_no(prompt):
    """Ask prompt (str) until the reply is y or n; return the reply."""
    reply = input(prompt)
    while reply != "y" and reply != "n":
        print("Please enter only y or n")
        reply = input(prompt)
    return reply


def get_value_between(msg, low, hi):
    """Print msg, then return an int the user picks from low to hi."""
    print(msg)
    question = "Enter a number between %d and %d: " % (low, hi)
    value = int(input(question))
    while value < low or value > hi:
        value = int(input(question))
    return value


def roll(score, opp, target):
    """One turn given both scores and the target; returns points gained."""
    print("You have %d, opponent has %d, target %d" % (score, opp, target))
    if get_yes_or_no("Roll (y/n)? ") == "y":
        die = randrange(1, 7)
        print("You rolled", die)
        return die
    return 0


def play_game(target):
    """Run one game up to target (int). Returns nothing."""
    score1 = 0
    score2 = 0
    while True:
        print("\nPlayer 1's turn")
        score1 += roll(score1, score2, target)
        print("Player 1 has", score1)
        if score1 > target:
            print("Player 2 wins!")
            return
        print("\nPlayer 2's turn")
        score2 += roll(score2, score1, target)
        print("Player 2 has", score2)
        if score2 > target:
            print("Player 1 wins!")
            return
        if score1 == target and score2 == target:
            print("It's a draw!")
            return


def main():
    again = "y"
    while again == "y":
        target = get_value_between("Choose the target.", 7, 21)
        play_game(target)
        again = get_yes_or_no("Play again (y/n)? ")


main()
