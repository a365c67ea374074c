#Lulu Bumblesnatch
#This is a dice game where you try not to go over the target
import random

def get_yes_or_no(prompt):
    #asks for y or n
    yn = input(prompt)
    while yn != "y" and yn != "n":
        print("Please enter only y or n")
        yn = input(prompt)
    return yn

def get_value_between(msg, low, hi):
    """
    Shows a message and then prompts the user to enter a number between
    low and hi (inclusive) and returns the user's choice.
    """
    print(msg)
    num = int(input("Enter a number between 7 and 21: "))
    while num < 7 or num > 21:
        num = int(input("Enter a number between 7 and 21: "))
    return num

def roll(score, opp, target):
    """
    Shows the current scores and target, then asks the user if they want to roll the die.
    """
    print(f"Your score is {score}; your opponent's score is {opp}; the target is {target}")
    if get_yes_or_no("Would you like to roll (y/n)? ") == "y":
        dice = random.randint(1,6)
        print(f"You rolled {dice}")
        return dice
    else:
        return 0

def play_game(target):
    player1 = 0
    player2 = 0
    while True:
        print("It's Player 1's turn")
        player1 += roll(player1, player2, target)
        print(f"Player 1 has {player1}")
        if player1 > target:
            print("Sorry Player 1, you went over. Player 2 is the winner!")
            return
        print("It's Player 2's turn")
        player2 += roll(player2, player1, target)
        print(f"Player 2 has {player2}")
        if player2 > target:
            print("Sorry Player 2, you went over. Player 1 is the winner!")
            return
        if player1 == target and player2 == target:
            print("You both got the target so it's a draw!")
            return

def main():
    more = "y"
    while more == "y":
        play_game(get_value_between("What is the target value?", 7, 21))
        more = get_yes_or_no("Want to play again (y/n)? ")

main()
