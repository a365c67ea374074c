# Wren Applesauce - lab 4 - two people roll a die and try not to pass a target
from random import randrange

# Asks the prompt (str). Returns "y" or "n".
def get_yes_or_no(prompt):
    response = input(prompt)
    if response in ["y", "n"]:
        return response
    print("Please enter only y or n")
    return get_yes_or_no(prompt)

# Shows msg. Returns an int from low to hi.
def get_value_between(msg, low, hi):
    print(msg)
    print("Enter a number between", low, "and", hi, end=": ")
    number = int(input())
    if number < low or number > hi:
        print("That is not a valid choice.")
        return get_value_between(msg, low, hi)
    return number

# Shows score, opp and target. Returns the roll or 0.
def roll(score, opp, target):
    print("Target:", target)
    print("Your score:", score)
    print("Their score:", opp)
    if get_yes_or_no("Do you want to roll (y/n)? ") == "y":
        result = randrange(6) + 1
        print("The die landed on", result)
        return result
    else:
        return 0

# Plays a single game up to target. Returns nothing.
def play_game(target):
    first = second = 0
    over = False
    while not over:
        print("-- Player One --")
        first += roll(first, second, target)
        print("Player One is at", first)
        if first > target:
            print("Player One went past the target. The winner is Player Two!")
            over = True
        else:
            print("-- Player Two --")
            second += roll(second, first, target)
            print("Player Two is at", second)
            if second > target:
                print("Player Two went past the target.",
                      "The winner is Player One!")
                over = True
            elif first == second == target:
                print("Nobody wins, it is a draw.")
                over = True

def main():
    play_game(get_value_between("What is the target value?", 7, 21))
    if get_yes_or_no("Another game (y/n)? ") == "y":
        main()

main()
