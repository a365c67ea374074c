"""Tavla-cafe dice for two: reach the target without passing it.
Deniz Uydurma"""
import random

CALLS = ["yek", "dü", "se", "cihar", "penç", "şeş"]


def get_yes_or_no(prompt):
    """Ask prompt and return y or n."""
    cevap = input(prompt + " ")
    while cevap not in ("y", "n"):
        cevap = input("Please enter only y or n\n" + prompt + " ")
    return cevap


def get_value_between(msg, low, hi):
    """Show msg and return an int from low to hi."""
    sayi = int(input(f"{msg}\nEn az {low}, en çok {hi}: "))
    if low <= sayi <= hi:
        return sayi
    return get_value_between(msg, low, hi)


def roll(score, opp, target):
    """Draw the slate; return the die, or 0."""
    print("┌─────┬───────┬────────┐\n│ you │ rival │ target │")
    print(f"│{score:^5}│{opp:^7}│{target:^8}│\n└─────┴───────┴────────┘")
    if get_yes_or_no("Zar at? (y/n)") == "n":
        return 0
    zar, call = random.choice(list(enumerate(CALLS, 1)))
    print(f"{call}! ({zar})")
    return zar


def play_game(target):
    """Play to target and chalk up the result."""
    puan = [0, 0]
    sira = 0
    while max(puan) <= target:
        kim = sira % 2
        print(f"Turn {sira // 2 + 1}{'ab'[kim]}: Player {kim + 1}")
        puan[kim] += roll(puan[kim], puan[1 - kim], target)
        print("Now on", puan[kim])
        sira += 1
        if kim == 1 and puan == [target, target]:
            break
    for kim in range(2):
        if puan[0] == puan[1]:
            mark = "LEVEL"
        else:
            mark = "BUST, pays for tea" if puan[kim] > target else "WINNER"
        print(f"Player {kim + 1} .... {puan[kim]:2} .... {mark}")


def main():
    while True:
        play_game(get_value_between("Hedef kaç?", 7, 21))
        if get_yes_or_no("Bir el daha? (y/n)") == "n":
            return


main()
