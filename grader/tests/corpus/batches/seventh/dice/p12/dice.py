# lab 4 - game where you roll dice to get to a target
# Junie Halvorstad
from random import randrange

def get_yes_or_no(prompt):
    # makes sure its y or n
    inp = input(prompt)
    while inp not in "yn":
        print("Please enter only y or n")
        inp = input(prompt)
    return inp

def get_value_between(msg, low, hi):
    # makes sure its between
    print(msg)
    inp = int(input("Enter a number between 7 and 21: "))
    while inp < low or inp > hi:
        inp = int(input("Enter a number between 7 and 21: "))
    return inp

def roll(score, opp, target):
    # rolling part
    print("You have", score, "and they have", opp, "and target is", target)
    inp = get_yes_or_no("Roll? (y/n)")
    if inp == "y":
        num = randrange(1,7)
        print("You rolled", num)
        return num
    else:
        num = 0
        return num

def play_game(target):
    # playing part
    player1 = 0
    player2 = 0
    going = 1
    while going == 1:
        print("PLAYER 1")
        player1 = roll(player1, player2, target) + player1
        print("Player 1 score:", player1)
        if player1 > target:
            print("Player 2 won!!")
            return
        print("PLAYER 2")
        player2 = roll(player2, player1, target) + player2
        print("Player 2 score:", player2)
        if player2 > target:
            print("Player 1 won!!")
            return
        elif player1 == target and player2 == target:
            print("Its a draw!!")
            going = 0

def main():
    inp = "y"
    while inp == "y":
        target = get_value_between("Whats the target?", 7, 21)
        play_game(target)
        inp = get_yes_or_no("Again? (y/n)")
main()
