"""
A two player dice game: get close to the target without going over.
Ansel Nonesuch
"""
import random


def get_yes_or_no(prompt):
    """Ask prompt (str) until the answer is y or n, and return it."""
    answer = input(prompt)
    while answer != "y" and answer != "n":
        print("Please enter only y or n")
        answer = input(prompt)
    return answer


def get_value_between(msg, low, hi):
    """Show msg and return an int from low to hi chosen by the user."""
    print(msg)
    value = low - 1
    while value < low or value > hi:
        value = int(input("Enter a number between %d and %d: " % (low, hi)))
    return value


def roll(score, opp, target):
    """Show score, opp and target; return the roll, or 0 for no roll."""
    print("Your score is %d; your opponent's score is %d; the target is %d"
          % (score, opp, target))
    if get_yes_or_no("Would you like to roll (y/n)? ") == "n":
        return 0
    value = random.randint(1, 6)
    print("You rolled", value)
    return value


def play_game(target):
    """Play one game up to target (int). Returns nothing."""
    score1 = 0
    score2 = 0
    while True:
        print("\nPlayer 1's turn")
        score1 += roll(score1, score2, target)
        print("Player 1's score is", score1)
        if score1 > target:
            print("Player 2 wins!")
            return
        print("\nPlayer 2's turn")
        score2 += roll(score2, score1, target)
        print("Player 2's score is", score2)
        if score2 > target:
            print("Player 1 wins!")
            return
        if score1 == target and score2 == target:
            print("The game is a draw")
            return


def main():
    again = "y"
    while again == "y":
        play_game(get_value_between("What is the target value?", 7, 21))
        again = get_yes_or_no("Would you like to play again (y/n)? ")


main()
