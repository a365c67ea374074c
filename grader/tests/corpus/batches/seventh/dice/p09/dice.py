import random

def get_yes_or_no(prompt):
    ans = input(prompt)
    while not (ans == "y" or ans == "n"):
        print("please enter only y or n")
        ans = input(prompt)
    return(ans)

def get_value_between(msg, low, hi):
    print(msg)
    v = eval(input("Between " + str(low) + " and " + str(hi) + "? "))
    while v < low or hi < v:
        v = eval(input("Between " + str(low) + " and " + str(hi) + "? "))
    return(v)

def roll(score, opp, target):
    print("me:", score, "opp:", opp, "target:", target)
    ans = get_yes_or_no("wanna roll y/n ")
    if ans == "y":
        d = random.randrange(6) + 1
        print("rolled", d)
        return(d)
    else:
        return(0)

def play_game(target):
    s1 = 0
    s2 = 0
    turn = 1
    while s1 <= target and s2 <= target:
        print("Player", turn)
        if turn == 1:
            s1 = s1 + roll(s1, s2, target)
            print("now", s1)
            turn = 2
        else:
            s2 = s2 + roll(s2, s1, target)
            print("now", s2)
            turn = 1
            if s1 == target and s2 == target:
                print("tie game")
                return
    print("Player", turn, "wins")

def main():
    k = "y"
    while k == "y":
        play_game(get_value_between("Target", 7, 21))
        k = get_yes_or_no("play again y/n ")

main()
