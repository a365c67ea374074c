"""
This program plays a dice game with 2 players.
Name: Gus Pumpernickel
"""
import random

def get_yes_or_no(prompt):
    """returns y or n from the user"""
    choice = input(prompt)
    while not (choice == "y" or choice == "n"):
        print("Please enter only y or n")
        choice = input(prompt)
    return choice

def get_value_between(msg, low, hi):
    """returns a number from low to hi"""
    print(msg)
    number = low - 1
    while number < low or number > hi:
        number = int(input(f"Enter a number between {low} and {hi}: "))
    return number

def roll(score, opp, target):
    """rolls the die if the player wants and returns it"""
    print("Your score is", score, "; your opponent's score is", opp,
          "; the target is", target)
    value = 0
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        value = random.randint(1, 6)
        print("You rolled", value)
    return value

def play_game(target):
    """plays until someone wins"""
    one = 0
    two = 0
    while one <= target and two <= target:
        print("Player 1:")
        one = one + roll(one, two, target)
        print("Player 1 has", one, "points")
        print("Player 2:")
        two = two + roll(two, one, target)
        print("Player 2 has", two, "points")
        if one == target and two == target:
            print("The game is a draw")
            return
    if one > target:
        print("Player 2 won the game")
    else:
        print("Player 1 won the game")

def main():
    playing = True
    while playing:
        target = get_value_between("What is the target value?", 7, 21)
        play_game(target)
        if get_yes_or_no("Play again (y/n)? ") == "n":
            playing = False

main()
