# dice game for lab 4, two people try not to go over a number
# Barnaby Quillfeather
from random import randint

# keeps asking the prompt until it gets y or n, gives that back
def get_yes_or_no(prompt):
    while True:
        a = input(prompt)
        if a == "y" or a == "n":
            return a
        print("Please enter only y or n")

# gets the target number
def get_value_between(msg, low, hi):
    print(msg)
    v = int(input("Enter a number between 7 and 21: "))
    while v < 7 or v > 21:
        print("not allowed")
        v = int(input("Enter a number between 7 and 21: "))
    return v

# one turn, gives back the roll
def roll(score, opp, target):
    print("you have", score, "they have", opp, "going for", target)
    d = 0
    if get_yes_or_no("wanna roll? ") == "y":
        d = randint(1, 6)
        print("got a", d)
    return d

# whole game
def play_game(target):
    a = 0
    b = 0
    while not (a == target and b == target):
        print("P1")
        a = a + roll(a, b, target)
        print("P1 total", a)
        if a > target:
            print("P1 loses")
            return
        print("P2")
        b = b + roll(b, a, target)
        print("P2 total", b)
        if b > target:
            print("P2 loses")
            return
    print("tie")

def main():
    while True:
        t = get_value_between("target?", 7, 21)
        play_game(t)
        if get_yes_or_no("again? ") == "n":
            break

main()
