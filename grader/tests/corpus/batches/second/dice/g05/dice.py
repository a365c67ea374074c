"""A two-player dice game in which players try not to exceed a target."""
import random


def get_yes_or_no(prompt):
    """Return 'y' or 'n', normalising common variants."""
    while True:
        answer = input(prompt).strip().lower()
        if answer.startswith(("y", "n")):
            return answer[0]
        print("Please enter only y or n")


def get_value_between(msg, low, hi):
    """Show msg and return a validated integer."""
    print(msg)
    while True:
        try:
            value = int(input(f"Enter a number between {low} and {hi}: "))
        except ValueError:
            continue
        if low <= value <= hi:
            return value


def roll(score, opp, target):
    """Offer a roll and return its value, or 0."""
    print(f"📊 Your score is {score}; your opponent's score is {opp}; the target is {target}")
    if get_yes_or_no("Would you like to roll (y/n)? ") == "n":
        return 0
    value = random.randint(1, 6)
    print(f"🎲 You rolled {value}")
    return value


def play_game(target):
    """Play until someone wins or the game is drawn."""
    scores = [0, 0]
    while scores != [target, target]:
        for i in (0, 1):
            scores[i] += roll(scores[i], scores[1 - i], target)
            print(f"Player {i + 1} score: {scores[i]}")
            if scores[i] > target:
                print(f"💥 Player {i + 1} exceeded the target of {target}! 🏆 Player {2 - i} wins!")
                return
    print("🤝 It's a draw!")


def main():
    # Feel free to customize this part!
    while True:
        play_game(get_value_between("What is the target value?", 7, 21))
        if get_yes_or_no("Play again (y/n)? ") == "n":
            break


if __name__ == "__main__":
    main()
