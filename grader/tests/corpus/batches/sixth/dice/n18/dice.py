import random
def get_yes_or_no(prompt):
    '''yes or no checker'''
    q = input(prompt)
    if q != "y":
        if q != "n":
            print("Please enter only y or n")
            q = get_yes_or_no(prompt)
    return q
def get_value_between(msg, low, hi):
    '''number checker'''
    print(msg)
    while True:
        q = int(input("number form " + str(low) + " to " + str(hi) + " "))
        if q >= low:
            if q <= hi:
                return q
        print("invaild")
def roll(score, opp, target):
    '''dice roller'''
    print("yours:", score, " theres:", opp, " target:", target)
    if get_yes_or_no("do you roll ") == "y":
        q = random.randint(1, 6)
        print("roll was", q)
        return q
    return 0
def play_game(target):
    '''game player'''
    a = b = 0
    while True:
        print("1st player")
        a = roll(a, b, target) + a
        print("score is", a)
        if not a <= target:
            print("2nd player win")
            return
        print("2nd player")
        b = roll(b, a, target) + b
        print("score is", b)
        if not b <= target:
            print("1st player win")
            return
        if a and b == target:
            print("draw game")
            return
def main():
    q = "y"
    while q == "y":
        play_game(get_value_between("whats the target", 7, 21))
        q = get_yes_or_no("do you play more ")
main()
