# This program is a dice game for 2 players with a target number
# Dashiell Okonkwright
import random

# asks yes or no, prompt is the question, returns the letter
def get_yes_or_no(prompt):
    thing = input(prompt)
    if thing == "y":
        return "y"
    elif thing == "n":
        return "n"
    else:
        print("Please enter only y or n")
        return get_yes_or_no(prompt)

# asks for a number from low to hi after msg and returns it
def get_value_between(msg, low, hi):
    print(msg)
    good = False
    while good == False:
        print("Enter something between", low, "and", hi)
        thing = input()
        if int(thing) < low:
            print("too small")
        elif int(thing) > hi:
            print("too big")
        else:
            good = True
    return int(thing)

# does the roll and returns it
def roll(score, opp, target):
    print("Your score is " + str(score))
    print("Their score is " + str(opp))
    print("The target is " + str(target))
    dice = random.choice([1, 2, 3, 4, 5, 6])
    thing = get_yes_or_no("Roll the dice? y/n ")
    if thing == "y":
        print("You rolled " + str(dice))
        return dice
    if thing == "n":
        return 0

# plays the game to target
def play_game(target):
    p1 = 0
    p2 = 0
    over = False
    while over == False:
        print("P1 turn")
        r1 = roll(p1, p2, target)
        p1 = p1 + r1
        print("P1 score is " + str(p1))
        if p1 > target:
            print("P2 WINS")
            over = True
        else:
            print("P2 turn")
            r2 = roll(p2, p1, target)
            p2 = p2 + r2
            print("P2 score is " + str(p2))
            if p2 > target:
                print("P1 WINS")
                over = True
            else:
                if p1 == target:
                    if p2 == target:
                        print("DRAW")
                        over = True

def main():
    #print(roll(5, 6, 10))
    t = get_value_between("What target do you want", 7, 21)
    play_game(t)
    thing = get_yes_or_no("Play again? y/n ")
    while thing == "y":
        t = get_value_between("What target do you want", 7, 21)
        play_game(t)
        thing = get_yes_or_no("Play again? y/n ")

main()
