"""
Stadium Dice: a commentator calls a two-player race to a target score.
Leopold Anansewa
"""
import random

CHATTER = ["The crowd holds its breath.", "What a night for dice!",
           "You could hear a pin drop."]


def scoreboard(home, away):
    """Print both players' points (home, away) in a box."""
    print("+----------+----------+")
    print("| Player 1 | Player 2 |")
    print(f"|{home:^10}|{away:^10}|")
    print("+----------+----------+")


def get_yes_or_no(prompt):
    """Ask prompt; only y or n gets past the referee and is returned."""
    while (call := input(prompt).lower().strip()) not in ["y", "n"]:
        print("FOUL! PLEASE ENTER ONLY Y OR N")
    return call


def get_value_between(msg, low, hi):
    """Announce msg and return a legal int from low to hi."""
    print(f"*** {msg} ***")
    while True:
        try:
            pick = int(input(f"League rules allow {low}..{hi}: "))
            if low <= pick <= hi:
                return pick
        except ValueError:
            pass
        print("FOUL!")


def roll(score, opp, target):
    """Call out score, opp and target; return the roll (0 if none)."""
    print(f"You're on {score}, they're on {opp}, we play to {target}.")
    print(random.choice(CHATTER))
    if get_yes_or_no("Going for a roll? <y/n> ") == "n":
        print("Playing it safe!")
        return 0
    shot = random.randint(1, 6)
    print(f"It's a {shot}!")
    return shot


def play_game(target):
    """Run one match to target and call the result."""
    home = away = 0
    while True:
        print("Player 1 steps up...")
        home += roll(home, away, target)
        scoreboard(home, away)
        if home > target:
            print("OVERSHOT! Player 2 wins the match!")
            break
        print("Player 2 steps up...")
        away += roll(away, home, target)
        scoreboard(home, away)
        if away > target:
            print("OVERSHOT! Player 1 wins the match!")
            break
        if (home, away) == (target, target):
            print("All square at full time. A DRAW!")
            break


def main():
    print("LIVE FROM THE DICE DOME")
    season_on = True
    while season_on:
        line = get_value_between("Set tonight's target", 7, 21)
        play_game(line)
        season_on = get_yes_or_no("Play another match? <y/n> ") == "y"
    input("Press Enter to leave the stadium.")


if __name__ == "__main__":
    main()
