"""
Two-player dice game: get close to the target without going over.
Wendeline Puddlefoot
"""
import random

RULES = """If Player 1 goes over you will see "Player 2 wins!"
If Player 2 goes over you will see "Player 1 wins!"
If both hit the target you will see "It's a draw!"
Bad answers get "Please enter only y or n" and another try."""


def get_yes_or_no(prompt):
    """Ask prompt (str) until the reply is y or n; return the reply."""
    reply = input(prompt)
    while reply not in ["y", "n"]:
        print("Please enter only y or n")
        reply = input(prompt)
    return reply


def get_value_between(msg, low, hi):
    """Show msg, then return an int from low to hi typed by the user."""
    print(msg)
    number = low - 1
    while number < low or number > hi:
        number = int(input("Enter a number between %d and %d: " % (low, hi)))
    return number


def roll(score, opp, target):
    """Show score, opp and target; return a die roll, or 0 for a pass."""
    print("You: %d   Opponent: %d   Target: %d" % (score, opp, target))
    if get_yes_or_no("Roll (y/n)? ") == "n":
        return 0
    die = random.randrange(1, 7)
    print("You rolled", die)
    return die


def play_game(target):
    """Play one game up to target (int). Returns nothing."""
    one = two = 0
    while True:
        print("\nPlayer 1's turn")
        one += roll(one, two, target)
        print("Player 1 has", one)
        if one > target:
            print("Player 2 wins!")
            return
        print("\nPlayer 2's turn")
        two += roll(two, one, target)
        print("Player 2 has", two)
        if two > target:
            print("Player 1 wins!")
            return
        if one == two == target:
            print("It's a draw!")
            return


def main():
    print(RULES)
    input("Press Enter to start ")
    again = "y"
    while again == "y":
        play_game(get_value_between("What is the target value?", 7, 21))
        again = get_yes_or_no("Play again (y/n)? ")


main()
