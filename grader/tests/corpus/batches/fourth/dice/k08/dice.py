"""
Dice game where two players try to reach a target number
Posy Dandelion, February 2025
"""
from random import randrange

def get_yes_or_no(prompt):
    """
    Gets a yes or no answer
    prompt: (str) question to ask
    returns: y or n
    """
    userAnswer = input(prompt)
    while userAnswer not in ("y", "n"):
        print("Please enter only y or n")
        userAnswer = input(prompt)
    return userAnswer

def get_value_between(msg, low, hi):
    """
    Gets a number between low and hi (inclusive) after showing msg
    returns: (int) the user's selected value
    """
    print(msg)
    question = "Enter a number between " + str(low) + " and " + str(hi) + ": "
    userNum = int(input(question))
    while not low <= userNum <= hi:
        print("Oops, try again!")
        userNum = int(input(question))
    return userNum

def roll(score, opp, target):
    """
    Shows the scores and rolls if the player says y
    returns: (int) the rolled value, or 0 if the player did not roll
    """
    print(f"Your score is {score}; your opponent's score is {opp}; ", end="")
    print(f"the target is {target}")
    wantsRoll = get_yes_or_no("Would you like to roll (y/n)? ")
    if wantsRoll == "y":
        dieRoll = randrange(1, 6)
        print(f"You rolled {dieRoll}")
        return dieRoll
    elif wantsRoll == "n":
        return 0

def play_game(target):
    """
    Play the game until someone wins
    """
    playerOne = 0
    playerTwo = 0
    while True:
        print("Player 1's turn!")
        playerOne += roll(playerOne, playerTwo, target)
        print(f"Player 1's score: {playerOne}\n")
        if playerOne > target:
            print("Congrats Player 2, you win!")
            break
        print("Player 2's turn!")
        playerTwo += roll(playerTwo, playerOne, target)
        print(f"Player 2's score: {playerTwo}\n")
        if playerTwo > target:
            print("Congrats Player 1, you win!")
            break
        if playerOne and playerTwo == playerOne:
            print("It's a draw!")
            break

def main():
    playAgain = "y"
    while playAgain == "y":
        targetValue = get_value_between("What is the target value?", 7, 21)
        play_game(targetValue)
        playAgain = get_yes_or_no("Would you like to play again (y/n)? ")

main()
