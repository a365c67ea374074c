# Everest dice: climb to the summit, do not walk off it. Pemba Kalpit.
import random


def get_yes_or_no(prompt):
    """Returns y or n after asking prompt."""
    word = input(prompt)
    while not (word == "y" or word == "n"):
        print("The wind is loud. Please enter only y or n")
        word = input(prompt)
    return word


def get_value_between(msg, low, hi):
    """Shows msg and returns a camp from low to hi."""
    print(msg)
    while True:
        camp = int(input(f"Lowest {low}, highest {hi}: "))
        if low <= camp <= hi:
            return camp


def roll(score, opp, target):
    """Shows the mountain and returns camps climbed."""
    print(f"▲ summit {target} ▲ you {score} ▲ other team {opp}")
    if get_yes_or_no("Climb? (y/n) ") == "y":
        climb = random.randint(1, 6)
        print("Up by", climb)
        return climb
    return 0


def play_game(target):
    """One expedition to target."""
    yak = yeti = 0
    while True:
        print("Sunrise: Team Yak")
        yak += roll(yak, yeti, target)
        print("Team Yak is at camp", yak)
        if yak > target:
            print("Team Yak slides down the far side, so Team Yeti plants the flag and wins!")
            return
        print("Sunset: Team Yeti")
        yeti += roll(yeti, yak, target)
        print("Team Yeti is at camp", yeti)
        if yeti > target:
            print("Team Yeti slides down the far side, so Team Yak plants the flag and wins!")
            return
        if yak == yeti >= target - 1:
            print("Both teams share one tent. All square.")
            return


def main():
    while True:
        play_game(get_value_between("How many camps to the top?", 7, 21))
        if get_yes_or_no("Return next season? (y/n) ") == "n":
            break


main()
