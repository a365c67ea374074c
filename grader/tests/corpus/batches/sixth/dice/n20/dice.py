"""High Noon Dice: a saloon duel to a target score, by Quincy Tumblefake."""
import random


def get_yes_or_no(prompt):
    """Ask prompt till the stranger says y or n; return it."""
    word = input(prompt).lower()
    while word != "y" and word != "n":
        print("Speak plain, stranger. Please enter only y or n.")
        word = input(prompt).lower()
    return word


def get_value_between(msg, low, hi):
    """Show msg and return stakes from low to hi."""
    print("BARKEEP:", msg)
    stakes = int(input(f"(house takes {low} through {hi}) "))
    while stakes < low or stakes > hi:
        print("BARKEEP: Not in my saloon.")
        stakes = int(input(f"(house takes {low} through {hi}) "))
    return stakes


def roll(score, opp, target):
    """Show the tallies and target; return the roll or 0."""
    print(f"You hold {score}. The other fella holds {opp}. Limit's {target}.")
    if get_yes_or_no("Feelin' lucky? (y/n) ") == "y":
        bones = random.randint(1, 6)
        print(f"The bones rattle... {bones}!")
        return bones
    print("You tip your hat and wait.")
    return 0


def play_game(target):
    """Duel until someone passes target or both land on it."""
    sheriff = outlaw = 0
    while True:
        print("\n-=- Player 1, the Sheriff -=-")
        sheriff += roll(sheriff, outlaw, target)
        print("Sheriff's tally:", sheriff)
        if sheriff > target:
            print("The Sheriff bites the dust. Player 2 wins the pot!")
            return
        print("\n-=- Player 2, the Outlaw -=-")
        outlaw += roll(sheriff, outlaw, target)
        print("Outlaw's tally:", outlaw)
        if outlaw > target:
            print("The Outlaw bites the dust. Player 1 wins the pot!")
            return
        if sheriff == outlaw == target:
            print("A standoff! Call it a draw, boys.")
            return


def main():
    print("|| HIGH NOON DICE ||")
    staying = "y"
    while staying == "y":
        play_game(get_value_between("What're we playin' to?", 7, 21))
        staying = get_yes_or_no("Stickin' around for another? (y/n) ")
    print("Happy trails.")


main()
