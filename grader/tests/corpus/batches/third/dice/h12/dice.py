# Alea iacta est: a dice duel in the arena. Scripsit Gaius Fictus.
import random


def roman(number):
    """Return number in Roman numerals."""
    units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    return "X" * (number // 10) + units[number % 10]


def get_yes_or_no(prompt):
    """Put prompt to the citizen; return y or n."""
    while True:
        vote = input(prompt)
        if len(vote) == 1 and vote in "yn":
            return vote
        print("Errare humanum est. Please enter only y or n.")


def get_value_between(msg, low, hi):
    """Proclaim msg; return an int from low to hi."""
    print(msg)
    while True:
        decree = int(input(f"Inter {low} et {hi}: "))
        if low <= decree <= hi:
            return decree


def roll(score, opp, target):
    """Show both scores and target; return the die or 0."""
    print(f"Thou: {score}. Foe: {opp}. Rubicon: {target}.")
    if get_yes_or_no("Cast the die? (y/n) ") == "n":
        return 0
    alea = int(random.random() * 6) + 1
    print(f"Alea iacta est: {alea} ({roman(alea)})")
    return alea


def play_game(target):
    """Stage one duel up to target."""
    scores = {1: 0, 2: 0}
    hour = 1
    while True:
        print("HORA", roman(hour))
        for man in scores:
            print("Gladiator", roman(man), "steps forth.")
            scores[man] += roll(scores[man], scores[3 - man], target)
            print("His tally:", scores[man])
            if scores[man] > target:
                print(f"The laurels belong to Gladiator {roman(3 - man)}.")
                return
        if scores[1] == scores[2] == target:
            print("Stantes missi: they leave as equals.")
            return
        hour += 1


def main():
    while True:
        play_game(get_value_between("Where lies the Rubicon?", 7, 21))
        if get_yes_or_no("Does the crowd demand more? (y/n) ") == "n":
            print("Vale.")
            break


main()
