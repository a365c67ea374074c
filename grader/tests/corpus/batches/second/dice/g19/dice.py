## Moe Standin
## dice homework, 2 players roll to a target
import random
def get_yes_or_no(prompt):
    ## return y/n
    while True:
        x = input(prompt)
        if x == "y": return "y"
        if x == "n": return "n"
        print("Please enter only y or n")
def get_value_between(msg, low, hi):
    ## return number
    print(msg)
    while True:
        x = int(input("enter between {} and {} : ".format(low, hi)))
        if x < low: continue
        if x > hi: continue
        return x
def roll(score, opp, target):
    ## return dice
    print("your score is " + str(score) + " and opponent score is " + str(opp) + " and target is " + str(target))
    if get_yes_or_no("roll y/n : ") == "n": return 0
    x = random.randint(1, 6)
    print("dice is", x)
    return x
def play_game(target):
    ## play it
    s = [0, 0]; t = 0
    while True:
        s[t] += roll(s[t], s[1 - t], target)
        print("player", t + 1, "score", s[t])
        if s[t] > target:
            print("player", 2 - t, "win"); return
        if s[0] == target and s[1] == target:
            print("match draw"); return
        t = 1 - t
def main():
    while True:
        play_game(get_value_between("give target", 7, 21))
        if get_yes_or_no("play more y/n : ") == "n": break
main()
