# dice rolling game with a target, for two players
# Sunniva Greaveson
import random

def get_yes_or_no(prompt):
    # y/n checker
    yn = input(prompt)
    while yn != "y" and yn != "n":
        print("Please enter only y or n")
        yn = input(prompt)
    return yn

def get_value_between(msg, low, hi):
    # number checker
    print(msg)
    print("from", low, "to", hi)
    val = int(input(": "))
    while (val > hi) or (val < low):
        print("wrong, from", low, "to", hi)
        val = int(input(": "))
    return val

def roll(score, opp, target):
    # roll the dice
    print("score", score)
    print("opponent", opp)
    print("target", target)
    if get_yes_or_no("roll y or n: ") == "y":
        print("you rolled", random.randint(1, 6))
        return random.randint(1, 6)
    return 0

def play_game(target):
    # whole game
    a = 0
    b = 0
    while True:
        print("player 1s turn")
        add = roll(a, b, target)
        a = a + add
        print("player 1 has", a)
        if a > target:
            print("player 2 wins")
            return
        print("player 2s turn")
        add = roll(b, a, target)
        b = b + add
        print("player 2 has", b)
        if b > target:
            print("player 1 wins")
            return
        if a == target and b == target:
            print("draw")
            return

def main():
    more = "y"
    while more == "y":
        val = get_value_between("pick target", 7, 21)
        play_game(val)
        more = input("play again y or n: ")

main()
