# League edition of the dice game, with a season table.
# Commentary by Kwame Makebelieve
import random

season = {"Player One": 0, "Player Two": 0, "draws": 0}


def get_yes_or_no(prompt):
    """Return y or n for prompt, booking any other answer."""
    cards = 0
    while True:
        call = input(prompt)
        if call in ["y", "n"]:
            return call
        cards += 1
        print(f"Yellow card no. {cards}! Please enter only y or n")


def get_value_between(msg, low, hi):
    """Announce msg and return an int within low and hi."""
    print(msg)
    while True:
        pick = int(input(f"min {low}, max {hi}: "))
        if pick < low:
            print("Short!")
        elif pick > hi:
            print("Over the bar!")
        else:
            return pick


def roll(score, opp, target):
    """Show the state of play and return the roll or 0."""
    print(f"Target {target}. Opponent on {opp}, you on {score}.")
    risk = max(0, min(6, score + 6 - target)) / 6
    print(f"Our pundit gives you a {risk:.0%} chance to lose here.")
    if get_yes_or_no("Shoot? (y/n) ") == "n":
        return 0
    shot = random.randint(1, 6)
    print(f"Chale, it's a {shot}! That makes {score + shot}.")
    return shot


def play_game(target):
    """Play one match to target and record it."""
    one = two = 0
    while True:
        print("Player One on the ball")
        one += roll(one, two, target)
        print(f"ONE {one} - {two} TWO")
        if one > target:
            result = "Player Two"
            break
        print("Player Two on the ball")
        two += roll(two, one, target)
        print(f"ONE {one} - {two} TWO")
        if two > target:
            result = "Player One"
            break
        if one == two == target:
            result = "draws"
            break
    season[result] += 1
    if result == "draws":
        print("Full time, honours even!")
    else:
        print(f"Full time, {result} takes it!")
    print(f"Player One wins: {season['Player One']}",
          f"Player Two wins: {season['Player Two']}",
          f"Draws: {season['draws']}", sep=" | ")


def main():
    fixture = "y"
    while fixture == "y":
        play_game(get_value_between("Today's target?", 7, 21))
        fixture = get_yes_or_no("Next fixture? (y/n) ")


main()
