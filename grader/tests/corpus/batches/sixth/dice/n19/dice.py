# Program for play dice with two person until target. Pavo Izmisljen
import random

def get_yes_or_no(prompt):
    # ask prompt, give back y or n
    wrong = -1
    word = "?"
    while word not in ["y", "n"]:
        wrong = wrong + 1
        if wrong > 0:
            print("Please enter only y or n !!")
        word = input(prompt)
    return word

def get_value_between(msg, low, hi):
    # ask number, give back when is inside
    print(msg)
    allowed = list(range(low, hi + 1))
    num = None
    while allowed.count(num) == 0:
        num = int(input("write number (" + str(low) + " - " + str(hi) + ") "))
    return num

def roll(score, opp, target):
    # throw the dice, give back 0 if not want
    print("You have", score, ", enemy have", opp, ", limit is", target)
    want = get_yes_or_no("You want throw? y/n ")
    if want == "y":
        num = random.sample(range(1, 7), 1)[0]
        print("Dice is fall on", num)
        return num
    elif want == "n":
        return 0

def one_round(first, second, target):
    # both play one time, then it call itself
    print("Now is Player 1")
    first = first + roll(first, second, target)
    print("Player 1 have", first)
    if first > target:
        return "Player 1 is too much. Victory for Player 2"
    print("Now is Player 2")
    second = second + roll(second, first, target)
    print("Player 2 have", second)
    if second > target:
        return "Player 2 is too much. Victory for Player 1"
    if first == target and second == target:
        return "Both is same on limit, is draw"
    return one_round(first, second, target)

def play_game(target):
    # start from zero and say the end
    print(one_round(0, 0, target))

def main():
    limit = get_value_between("Which is limit?", 7, 21)
    play_game(limit)
    while get_yes_or_no("One more time? y/n ") == "y":
        limit = get_value_between("Which is limit?", 7, 21)
        play_game(limit)
    print("Finish")

main()
