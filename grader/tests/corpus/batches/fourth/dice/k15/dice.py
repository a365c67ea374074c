# dice.py
# Players take turns with a die. Going over the target loses the game.
# Juniper Snodgrass
import random

def get_yes_or_no(prompt):
    """Takes a prompt, returns the first y or n typed."""
    typed = input(prompt + " ")
    while typed not in ["y", "n"]:
        print("please enter only y or n!")
        typed = input(prompt + " ")
    return typed

def get_value_between(msg, low, hi):
    """Takes a message and two bounds, returns an int inside them."""
    print(msg)
    while True:
        print("Enter a number between", low, "and", hi)
        typed = int(input("> "))
        if not (typed < low or typed > hi):
            break
    return typed

def roll(score, opp, target):
    """Takes both scores and the target, returns the roll or 0."""
    print("The target is", target)
    print("Your score is", score, "and your opponent's is", opp)
    die = random.randint(1, 6)
    if get_yes_or_no("Would you like to roll (y/n)?") == "y":
        print("You rolled", die)
    else:
        die = 0
    return die

def play_game(target):
    """Takes the target, plays one game and prints how it ended."""
    p1 = 0
    p2 = 0
    turn = 0
    result = ""
    while result == "":
        if turn % 2 == 0:  # even turns belong to player 1
            print("\nP1, go!")
            p1 += roll(p1, p2, target)
        else:
            print("\nP2, go!")
            p2 += roll(p2, p1, target)
        print("P1:", p1, " P2:", p2)
        if p1 > target:
            result = "P2 wins"
        elif p2 > target:
            result = "P1 wins"
        elif turn % 2 == 1 and p1 == target and p2 == target:
            result = "draw"
        turn += 1
    print("Game over:", result)

def main():
    """
    value = get_value_between("What is the target value?", 7, 21)
    print("You chose:", value)
    play_game(10)
    """
    while True:
        value = get_value_between("What is the target value?", 7, 21)
        play_game(value)
        if get_yes_or_no("Play again (y/n)?") == "n":
            break

main()
