# this is my dice game. you roll and try not too go over
# Hank Notreal
import random
p1 = 0
p2 = 0

def get_yes_or_no(prompt):
    "keeps asking for y or n"
    ok = 0
    while ok < 1:
        print(prompt)
        ans = input()
        for letter in ["y", "n"]:
            if ans == letter:
                ok = ok + 1
        if ok == 0:
            print("Plese enter only y or n")
    return ans

def get_value_between(msg, low, hi):
    "keeps asking for a number"
    print(msg)
    while True:
        v = int(input("min " + str(low) + " max " + str(hi) + " : "))
        if v < low:
            print("to small")
            continue
        if v > hi:
            print("to big")
            continue
        break
    return v

def roll(score, opp, target):
    "rolls the dice or not"
    d = int(random.random() * 6) + 1
    print("me=" + str(score), "them=" + str(opp), "goal=" + str(target))
    if get_yes_or_no("wana roll") == "y":
        print("dice=" + str(d))
    else:
        d = d * 0
    return d

def play_game(target):
    "does one game"
    global p1, p2
    p1 = 0
    p2 = 0
    step = 0
    w = -1
    while w == -1:
        print("player", step % 2 + 1)
        if step % 2 == 0:
            p1 += roll(p1, p2, target)
            print("total", p1)
        else:
            p2 += roll(p2, p1, target)
            print("total", p2)
            if p1 == target and p2 == p1:
                w = 0
        if p1 > target: w = 2
        if p2 > target: w = 1
        step += 1
    if w == 0:
        print("nobody won its a tye")
    else:
        print("the winer is player", w)

def main():
    stop = "no"
    while stop == "no":
        goal = get_value_between("pick goal", 7, 21)
        play_game(goal)
        if get_yes_or_no("new game") == "n":
            stop = "yes"

main()
