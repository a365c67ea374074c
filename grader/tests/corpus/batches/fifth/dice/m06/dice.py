# dice game where you cant go over - Wim Dummyvar
import random

# asks til y or n, gives it back
def get_yes_or_no(prompt):
    x = input(prompt)
    if x == "y": return "y"
    if x == "n": return "n"
    print("Please enter only y or n!!")
    return get_yes_or_no(prompt)

# asks til its from low to hi, gives it back
def get_value_between(msg, low, hi):
    print(msg)
    print("min", low, "max", hi)
    x = int(input())
    if x < low: return get_value_between(msg, low, hi)
    if x > hi: return get_value_between(msg, low, hi)
    return x

# maybe rolls, 0 if not
def roll(score, opp, target):
    print("me=" + str(score), "opp=" + str(opp), "goal=" + str(target))
    if get_yes_or_no("roll y/n ") == "n": return 0
    x = int(random.random() * 6) + 1
    print("->", x)
    return x

# both players go once then it does itself again
def rnd(a, b, t):
    print("player one")
    a += roll(a, b, t)
    print("now", a)
    if a > t: return "player one looses"
    print("player two")
    b += roll(b, a, t)
    print("now", b)
    if b > t: return "player two looses"
    if a + b == 2 * t: return "nobody looses"
    return rnd(a, b, t)

# starts at 0 0
def play_game(target):
    print(rnd(0, 0, target))

def main():
    play_game(get_value_between("goal", 7, 21))
    if get_yes_or_no("more y/n ") == "y": main()

main()
