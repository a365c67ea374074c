# lab4 dice game where you try to not pass the target -- Tobiah Nonesuch
import sys, random
p1 = 0
p2 = 0
def get_yes_or_no(prompt):
    "prompt -> y or n"
    while True:
        sys.stdout.write(prompt)
        sys.stdout.flush()
        ans = sys.stdin.readline().strip()
        print("ans is", repr(ans))
        if ans == "y" or ans == "n":
            return ans
        print("Please enter only y or n")
def get_value_between(msg, low, hi):
    "msg and limits -> int"
    print(msg)
    tries = 0
    while True:
        v = int(input("Enter a number between %d and %d: " % (low, hi)))
        tries += 1
        print("try", tries, low <= v <= hi)
        if low <= v <= hi:
            return v
def roll(score, opp, target):
    "scores and target -> the roll or 0"
    print("in roll")
    print("mine", score, "theirs", opp, "target", target)
    d = random.choice(range(1, 7))
    if get_yes_or_no("roll (y/n) ") == "y":
        print("d =", d)
        return d
    return 0
def play_game(target):
    "plays a game up to target"
    global p1, p2
    p1 = p2 = 0
    while True:
        print("TOP OF LOOP", p1, p2)
        p1 += roll(p1, p2, target)
        print("p1 =", p1)
        if p1 > target:
            print("player 1 went over so player 2 is the winer")
            break
        p2 += roll(p2, p1, target)
        print("p2 =", p2)
        if p2 > target:
            print("player 2 went over so player 1 is the winer")
            break
        print("checking draw", p1 == p2 == target)
        if p1 == p2 == target:
            print("its a draw")
            break
    print("out of loop")
def main():
    #print("You chose:", get_yes_or_no("Would you like to roll (y/n)? "))
    #print("Function returned", roll(5, 6, 10))
    while True:
        play_game(get_value_between("target value?", 7, 21))
        if get_yes_or_no("again (y/n) ") == "n":
            sys.exit()
main()
