# ~*~ a cute dice game for 2, dont go over! ~*~ Pippa Pretend
import random, time
names = ["Player 1", "Player 2"]
PIPS = ["    o    ", "o       o", "o   o   o",
        "o o   o o", "o o o o o", "ooo   ooo"]

def get_yes_or_no(prompt):
    '''asks the prompt nicely, gives back y or n'''
    while True:
        said = input("<3 " + prompt)
        if said in ("y", "n"):
            return said
        print("oopsie! please enter only y or n :)")

def get_value_between(msg, low, hi):
    '''shows msg, gives back a number from low to hi'''
    print("~", msg, "~")
    while True:
        said = int(input(f"anything {low}~{hi}: "))
        if said >= low and said <= hi:
            return said
        print("nuh uh")

def roll(score, opp, target):
    '''shows the points, gives back the die (0 if u skip)'''
    print(f"u: {score} * ur friend: {opp} * magic number: {target}")
    if get_yes_or_no("feeling lucky? y/n ") == "n":
        print("chicken!")
        return 0
    print("3... 2... 1...")
    time.sleep(0.05)
    die = random.sample(range(1, 7), 1)[0]
    print(".-----.")
    for k in (0, 3, 6):
        print("|" + " ".join(PIPS[die - 1][k:k + 3]) + "|")
    print(f"'-----' its a {die}!")
    return die

def play_game(target):
    '''one whole game up to target'''
    points = [0, 0]
    who = 0
    while True:
        print("ur up,", names[who])
        points[who] += roll(points[who], points[not who], target)
        print(names[who], "now has", points[who])
        if points[who] > target:
            print("  \\^^^/\nthe crown goes to", names[not who], "!!")
            return
        if who and points == [target] * 2:
            print("awww a tie, ur both winners")
            return
        who = 1 - who

def main():
    print("*~*~* DICEY DICEY *~*~*")
    names[0] += " (" + input("first persons name? ") + ")"
    names[1] += " (" + input("second persons name? ") + ")"
    more = "y"
    while more == "y":
        play_game(get_value_between("pick the magic number", 7, 21))
        more = get_yes_or_no("one more?? ")
    input("press enter to leave, byeee")

main()
