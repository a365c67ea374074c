# DICE GAME. roll but dont go past the number. Ola Standin
import random
import sys
A = 0
B = 0

def get_yes_or_no(prompt):
    "gets y or n from prompt"
    answers = [input(prompt)]
    while answers[-1] != "y" and answers[-1] != "n":
        print("PLEASE ENTER ONLY Y OR N (small letters)")
        answers.append(input(prompt))
    return answers[-1]

def get_value_between(msg, low, hi):
    "gets a number thats low to hi"
    print(msg)
    while True:
        n = input("pick " + str(low) + " thru " + str(hi) + ">")
        if int(n) < low:
            print("to low")
        elif int(n) > hi:
            print("to high")
        else:
            return int(n)

def roll(score, opp, target):
    "gives the dice number or 0"
    print(score, "vs", opp, "(max " + str(target) + ")")
    want = get_yes_or_no("throw>")
    d = random.randint(1, 6)
    if want == "n":
        d = d * 0
    else:
        print("its a", d)
    return d

def play_game(target):
    "player A and player B play to target"
    global A, B
    A = 0
    B = 0
    end = ""
    while end == "":
        print("PLAYER A")
        A = A + roll(A, B, target)
        print("A:", A)
        if A > target:
            end = "A BUSTED. B WINS"
            continue
        print("PLAYER B")
        B = B + roll(B, A, target)
        print("B:", B)
        if B > target:
            end = "B BUSTED. A WINS"
        if A == target and B == target:
            end = "SAME. DRAW"
    print(end)

def main():
    while True:
        t = get_value_between("MAX NUMBER", 7, 21)
        play_game(t)
        if get_yes_or_no("restart>") == "n":
            sys.exit()

main()
