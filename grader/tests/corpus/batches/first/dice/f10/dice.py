# Chester Imaginario
# This program plays a dice game with two players and a target score.
import random

def get_yes_or_no(prompt):
    # This function asks the prompt and returns y or n.
    userInput = input(prompt)
    while not (userInput == "y" or userInput == "n"):
        print("Please enter only y or n!")
        userInput = input(prompt)
    return userInput

def get_value_between(msg, low, hi):
    # This function returns a number between low and hi.
    print(msg)
    print("The lowest is", low, "and the highest is", hi)
    userInput = eval(input("Your number: "))
    while userInput < low or userInput > hi:
        print("Error! Try again.")
        userInput = eval(input("Your number: "))
    return userInput

def roll(score, opp, target):
    # This function rolls the die if the player wants and returns it.
    print("Your score:", score)
    print("Other score:", opp)
    print("Target:", target)
    theRoll = random.randint(1, 6)
    if get_yes_or_no("Do you want to roll? ") == "y":
        print("You rolled a", theRoll)
    else:
        theRoll = 0
    return theRoll

def play_game(target):
    # This function plays one game up to the target.
    playerOne = 0
    playerTwo = 0
    while True:
        print("It is Player 1's turn.")
        playerOne = playerOne + roll(playerOne, playerTwo, target)
        print("Player 1's score is", playerOne)
        if playerOne > target:
            print("Sorry Player 1, you lose! Player 2 wins!")
            return
        print("It is Player 2's turn.")
        playerTwo = playerTwo + roll(playerTwo, playerOne, target)
        print("Player 2's score is", playerTwo)
        if playerTwo > target:
            print("Sorry Player 2, you lose! Player 1 wins!")
            return
        if playerOne == target and playerTwo == target:
            print("You tied!")
            return

def main():
    target = get_value_between("What is the target value?", 7, 21)
    play_game(target)
    while get_yes_or_no("Would you like to play again? ") == "y":
        play_game(target)
    print("Thanks for playing!")

main()
